### Closed games, manual roles, and a host's own story, as players meet them.

closed =
    .game-title = Closed game { $number }
    .title = Rules of this closed game
    .signup = 🔒 This is a **closed game**: only the host knows which roles are in it.
    .opening = 🔒 This is a **closed game**: you know only your own role. The host may resolve some roles by hand.
    .roles = Only the host knows which roles and sides are in this game. `/roles` explains the usual ones, but there may be others.
    .day = A role may act by day, or change what a vote is worth. Counts show voters, so a day may end sooner or later than they say.
    .winning = Any other side has its goal on its cards. The dead win with their side.
    .chats = If you are in a private chat, your card says so, and when it is open.
    .sample-title = A sample card
    .sample = It says nothing of whether anyone has this role.
    .added = { $replaced ->
        [yes] ✅ **{ $title }** is replaced, for { $sizes }.
       *[no] ✅ **{ $title }** is added, for { $sizes }.
    } It is closed, so only you can see it. Host it with `/host create setup:{ $name }`.
    .refused = That setup cannot be played as a closed game, so nothing has changed.
    .rule-names = That setup cannot be played as a closed game while a house rule has the name of a setting: { $names }.
    .no-practice = A closed game has no practice run, because its end would show the server every role. Create it, and its panel lets you read each card and simulate the list.
    .needs-its-own-game = That setup is closed, and this game is open. Use `/host create` for it.
    .start-from-the-panel = A closed game is started by a host who knows its roles. `/panel` shows them to a host who does not play.
    .no-rematch = That closed game was never played, so its roles are still its author's secret.
dealt-by-hand = 🃏 The host dealt some or all of the roles by hand.
not-prepared = The host has not finished preparing this game.
manual-needs-a-host = A closed game, or one with manual roles, needs a host who does not play.
manual-no-practice = Manual roles need a host who does not play, so they have no practice run.
you-know-the-roles = You have seen this game's secrets as its host, so you cannot play in it.
hosts-own = Written by the host
card-any-special = a special role
card-manual = The host resolves this role by hand.
    .offer = { $when ->
        [day] Each day
        [odd] On odd nights
        [even] On even nights
       *[every] Each night
    } you may { $targets ->
        [0] { $verb }.
        [1] { $anyone ->
            [yes] { $verb } any one player.
           *[no] { $verb } one other player.
        }
       *[2] { $anyone ->
            [yes] { $verb } any two players.
           *[no] { $verb } two other players.
        }
    }
    .text = You write the details for the host.
write-the-order = To { $order }, write the details for the host. Nothing changes until you have.
deed-words = They wrote: "{ $words }"
deed-hosts-result = The host gave the result: { $result }
side-changed = 🔄 Your side is now **{ $side }**.
seat-changed = 🔄 Your card has changed
    .revived = ✨ You are alive again
revived = ✨ Alive again, and free to talk and vote: **{ $names }**.
    .title = A return from the dead
held =
    .name = { $kind ->
        [day] { $phase }'s twilight
       *[night] { $phase }'s review
    }
    .night-title = { $phase } has ended
    .night = Actions are closed, and the host reviews the night.
    .twilight-title = 🌆 Twilight
    .twilight = { $name } has a majority, and the votes are final. Everyone may talk until the verdict.
    .until = { $by_day ->
        [yes] ⏰ The verdict comes { $until }.
       *[no] ⏰ Dawn comes { $until }.
    }
pace-of =
    .review = Dawn comes { $length } after each night ends.
    .twilight = A majority is followed by { $length } of twilight.
dawn-waits = ⏳ Dawn waits for the host, at the latest until { $until }.
    .for-you = Dawn is waiting for you, because a manual order is unresolved. It comes as soon as you publish.
reason-for-the-host = It is the host's to resolve.
reason-host-resolved = The host resolved it.
reason-host-cancelled = The host cancelled it.
reason-host-prevented = The host kept them alive.
reason-host-killed = The host decided this death.
reason-revival-undone = The host took back their revival.
answer-host-result = { $names }
answer-host-note = From the host: { $names }
answer-host-retraction = The host takes this back: { $names }
report-the-host = The host
report-host-said = { $name }, a host
card-was = Your card is that of **{ $role }**.
report-cards = The host's cards
