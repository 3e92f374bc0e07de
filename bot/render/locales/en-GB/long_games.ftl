### What long games expect: limits on posts, a host's approval, and announcements to the server.

bad-count = "{ $typed }" is not a number of posts. Give a whole number up to { $limit }, or off.
cap-under-minimum = The cap on posts cannot be lower than the minimum.
only-its-length = Once the game has started, only the length of that can change. It cannot be turned on or off.
post-cap =
    .rule = The cap is { $cap } a day for each player.
    .reached = 🤐 { $name } has reached today's cap on posts ({ $cap }), and can still vote by button.
    .near = { $left ->
        [one] You have 1 post left today.
       *[other] You have { $left } posts left today.
    } After that you can still vote with the **Vote** button.
    .removed =
        You have reached today's cap on posts in { $room }, so I removed this, and it counts for nothing. The **Vote** button still works.
        { $text }
post-minimum =
    .rule = Fewer than { $fewest } in a day gets a prod.
    .near = 👋 { $phase } ends { $when }, and you have yet to reach its minimum of posts ({ $fewest }).
    .missed = That is for missing the day's minimum of posts ({ $fewest }).
applicant = 🪑 { $newcomer } would take the seat of { $name }. Do you approve?
    .waits = I have asked the host to approve you. If they do, your card comes by DM.
    .refused = The host has not approved you for that seat. You stay on the waiting list.
    .seat-gone = The seat that you asked for is no longer open.
    .hammers = That seat is silenced, and its vote on { $name } would count again. That could end the day.
    .no-host = No host is left to approve you, so the seat is yours if you accept it again.
held-gasp =
    ⚰️ The last gasp of { $name } waits for you. Left alone, it is posted { $until }.
    { $text }
    .waits = ✅ The host reads your last gasp first. I will tell you when it is posted.
    .gone = That last gasp has been posted, sent back or replaced.
    .returned =
        The host has sent your last gasp back, and you have { $length } to write another:
        { $text }
news-of =
    .signup = It is in { $town }.
    .seat-title = A seat is open in { $game }
    .seat = The game is in { $phase }, in { $town }. Join the waiting list, and I will offer you the seat by DM.
    .where = { $pings ->
        [yes] Sign-ups and open seats are announced in { $channel }, with a ping for { $role }.
       *[no] Sign-ups and open seats are announced in { $channel }.
    }
    .nowhere = Sign-ups and open seats are not announced. `announce_in` picks a channel for that.
    .test = 📣 Sign-ups and open seats for games of Mafia will be announced here.
    .cannot-post = I cannot post in that channel, so nothing has changed. I need View Channel, Send Messages and Embed Links there.
    .cannot-ping = ⚠️ My ping will not reach that role until you turn on "Allow anyone to @mention this role" in its settings.
    .needs-a-channel = Give `announce_in` too, for the channel in which to ping them.
    .not-a-games = That channel belongs to a game, and goes when the game does. Pick one of the server's own.
    .failed = I could not post this game's announcement in the server's channel. Someone with Manage Server can pick another with `/host server`.
