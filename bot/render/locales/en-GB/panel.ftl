### The host's panel. Only a host who does not play reads any of this, until the report.

panel-title = 🎛️ Host's panel
panel-about = Each change is previewed first, and can be undone while the game lasts. The report shows it as your doing.
panel-spoils = The panel holds this game's secrets. Once you have opened it, you cannot play in this game.
panel-is-not-for-players = You have signed up to play, and the panel holds this game's secrets. Leave the sign-up first.
open-the-panel = That is part of the host's panel. Open it with `/panel` first.
no-panel-in-practice = You play in a practice game, so it has no panel.
form-too-slow = I could not open that form in time. Please press it again.
not-in-this-setup = This game's setup has changed since. Open `/panel` again.
has-left-the-signup = That player has no place in the sign-up any more.
only-listed-roles = In an open game, a player can be given only one of its roles: { $roles }.
no-draft-yet = There is nothing to publish until the night has ended.

## Before the start

prepare =
    .closed = 🔒 Only hosts who have opened this panel know these roles.
    .open = This game is open, so `/rules` shows everyone these roles.
    .unfinished = ✋ Before the start, say what these manual roles do: { $roles }.
    .by-hand = { $players ->
        [one] 🃏 1 player is dealt by hand, which the opening post will say.
       *[other] 🃏 { $players } players are dealt by hand, which the opening post will say.
    }
    .about = **Cards** shows each as its holder will read it. There you can add a character and a picture, or deal it by hand.
    .cards = Pick a card to read it, or to give it a character and a picture.
    .card = As its holder reads it: { $card }
    .holder = { $dealt ->
        [yes] It was dealt to { $name }.
       *[no] You are dealing it to { $name }.
    }
    .needs-text = ✋ This is a manual role. Press **What it does**, and add any ability that takes an order.
    .no-ability = It has no ability of its own, so it takes no order unless you add one.
    .scenes = Pick a moment to write its scene. I post it in town when the moment comes, marked as yours, and it pings nobody.
    .file = This game's setup, manual roles included. `/setup add` with `closed` stores it for you alone. Cards and scenes are not in it.
place-name = { $is_only ->
    [yes] { $role }
   *[no] { $role } #{ $number }
}
role-refused = That would not be a valid role, so nothing has changed.
form-typed = What you wrote, to copy:
balance =
    .title = A check of the list
    .no-warnings = ✅ No warnings.
    .size = **{ $games } simulated games with { $players } players**
    .side = Wins for { $side }: { $rate }% (likely { $low }% to { $high }%)
    .ignored = The model players do not use: { $powers }.
    .caveat = These are models of play, not people. They know the list, and nobody argues or bluffs.

## Cards and scenes

scene =
    .about = What players are told of the game
    .sample = The sample card
    .opening = The opening
    .win = Ending: a win for { $subject }
    .draw = Ending: a draw
    .ending = Any other ending
    .dusk = Dusk, after Day { $subject }
    .dawn = Dawn, after Night { $subject }
    .death = The death of { $subject }
scene-saved = ✅ Saved: **{ $scene }**. This is how it will look.
    .deleted = ✅ Nothing is written for: **{ $scene }**.
    .late = Saved: **{ $scene }**. But that moment has passed, so you may want to post it in town yourself.
card-saved = { $dealt ->
    [yes] ✅ Saved. Its holder sees it under **My role**, and is not told.
   *[no] ✅ Saved.
}
picture-refused = ⚠️ I kept your text, but not the picture. I take a PNG, JPEG, WebP or GIF of up to { $megabytes } MB.

## Changes

change =
    .kill = Kill { $name }
    .revive = Revive { $name }
    .tell = Tell { $name }: "{ $words }"
    .role = Change the role of { $name } to **{ $subject }**
    .new-role = Change the role of { $name } to **{ $subject }**
    .side = Change the side of { $name } to **{ $subject }**
    .join = Add { $name } to a chat: **{ $subject }**
    .leave = Take { $name } out of a chat: **{ $subject }**
    .give-shot = Give { $name } a shot: **{ $subject }**
    .take-shot = Take a shot from { $name }: **{ $subject }**
    .cancel = Cancel the order of { $name } ({ $subject })
    .redirect = Redirect the order of { $name } ({ $subject }) onto { $targets }
    .add-death = Kill { $name } at dawn
    .prevent-death = Keep { $name } alive tonight
    .result = Give { $name } the result "{ $words }" ({ $subject })
    .news = Tell { $name } at dawn: "{ $words }"
    .settle = Mark the order of { $name } ({ $subject }) as resolved
change-logged = { $undoing ->
    [yes] ✋ { $who } took back a change: { $change }
   *[no] ✋ { $who } made a change: { $change }
}
change-made = { $undoing ->
    [yes] ✅ Taken back: { $change }
   *[no] ✅ Done: { $change }
}
player-page =
    .chats = **Chats:** { $chats }
    .shots = **Shots of { $power }:** { $left }
    .chat = { $inside ->
        [yes] Take out of: { $chat }
       *[no] { $is_new ->
            [yes] Add to an empty chat: { $chat }
           *[no] Add to: { $chat }
        }
    }
    .shot = { $gives ->
        [yes] Give one: { $power }
       *[no] Take one: { $power }
    }
preview =
    .title = Make this change?
    .undo-title = Take this change back?
    .outdated = The game has moved on since that preview, so nothing has changed. This is what it would do now.
    .town = **Town will read**
    .not-in-town = Town is told nothing.
    .player = **The DM to { $name } will read**
    .orders-lost = It drops the standing order of { $names }.
    .joins-a-team = ⚠️ As one of { $team }, they can also give and carry its kill.
    .only-a-host = ⚠️ No player can act just now, so town can tell that this death is your doing.
    .cancel = To its owner it looks like a block: a shot is spent, and an investigation gets no result.
    .dawn = **The night would then end like this**
    .undo = What anyone has read stays read.
    .undo-kill = Votes and orders that the death dropped stay dropped. `/host undo` would bring them back, but drop all that came after.
    .ends = ⚠️ **This ends the game, and cannot be undone:** { $ending }.
    .would-win = ⚠️ If nothing else changes, the next check for a win ends the game: { $ending }.

## A night's draft

draft =
    .title = 📝 The draft of the night
    .amendments = **Your changes**
    .ends-the-game = ⚠️ **This dawn ends the game:** { $ending }.
    .unresolved = ✋ **Manual orders for you to resolve:** { $names }
    .unheard = ⚠️ The dead get no results, so what you wrote for { $names } will not arrive. **Tell** on a player's page sends words at once.
    .left-undone = ⚠️ A manual order of { $names } is unresolved. As it stands, it does nothing.
    .how = Make any change that it calls for. A result goes to { $name }. Giving one resolves the order, and so does **Mark resolved**.
    .not-yet = { $has_review ->
        [yes] The order can still change, so its result waits until the night has ended.
       *[no] This game has no review, so answer the order with **Add a private result…** in tonight's draft.
    }
    .long = It is too long to show here. Press **Review**.
    .so-far = Players can still change their orders. What you change here holds at dawn.
    .dawned = ✅ Published. Dawn has come.
draft-state =
    .open = Left alone, it is published as it stands.
    .would-wait = Dawn will wait for you, unless you resolve the manual orders or publish before its time.
    .published = ✅ Published. Dawn keeps its public time, and you can still make changes until then.
    .overdue-published = ✅ Published. Dawn comes as soon as the game resumes.
    .overdue = ⏳ Dawn is waiting for you. It comes as soon as you publish.

## Forms. A field's label takes 45 characters, and its hint 100.

field-tell = Your words
    .hint = Sent by DM as from the host. You will see a preview
field-result = The result
    .hint = It reads like any other result, at dawn. You will see a preview
field-role = The new role
    .hint = In a closed game, any that /roles knows, such as: Town 1-shot Doctor
field-character = Character's name
    .hint = Their flip shows it beside the role
field-heading = Heading
    .hint = Optional
field-card = Card text
    .hint = Above what the role does. Discord's formatting works
field-scene = Text
    .hint = Discord's formatting works. Leave all of it empty to delete it
field-death = Scene
    .hint = Write {"{"}player{"}"} for their name. Discord's formatting works
field-fall = Death scene
    .hint = Posted when its holder dies, even if flips are hidden. {"{"}player{"}"} stands for their name
field-picture = Picture
    .hint = PNG, JPEG, WebP or GIF
field-keep-picture = The picture that it has
    .hint = A new one replaces it
    .choice = { $value ->
        [keep] Keep it
       *[remove] Remove it
    }
field-manual-text = What it does
    .hint = Its holder reads this on their card
field-known-roles = Known roles that it also has
    .hint = Optional, such as: Mason. I resolve these myself
field-verb = Verb
    .hint = For the card and the menu, such as: consult
field-targets = Targets
    .hint = Blocks and watchers see the visit
    .choice = { $value ->
        [0] Nobody
        [1] One player
       *[2] Two players
    }
field-free-text = Free text
    .hint = Whether the order comes with words for you
    .choice = { $value ->
        [yes] With text
       *[no] No text
    }
field-when = When
    .hint = By day, you are pinged at once
    .choice = { $value ->
        [odd] Odd nights
        [even] Even nights
        [day] By day
       *[every] Every night
    }
field-shots = Shots
    .hint = You can give or take one later
    .choice = { $value ->
        [0] No limit
       *[other] { $value }
    }
