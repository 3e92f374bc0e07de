### The opening post. With all its parts, it has 120 words at most.

opening-title = { $game } begins
# $amount is a number or a range. With $perhaps, the side may not be in the game at all.
opening-side = { $perhaps ->
    [yes] Perhaps **{ $side }**:
   *[no] **{ $side }** ({ $amount }):
} { $goal }
aim =
    .town = vote out { $enemies }.
    .unknown = vote out the hostile players.
    .outnumber = hide, and outnumber the rest.
    .outlast = hide, and outlast the rest.
    .lynched = get voted out.
    .survives = stay alive.
    .mark-lynched = help to vote out the mark.
opening-role = { $amount ->
    [1] { $role }
   *[other] { $role } ×{ $amount }
}
opening =
    .perhaps = perhaps { $roles }
    .secret-mix = The mix of roles is secret.
    .wait = First, a secret choice by { the-team } shapes these roles. Then cards come by DM.
    .edits = ⚠️ **Never edit a post in town.** It disqualifies you.
    .activity = Stay active, or you may be replaced.
    .idle = Miss a whole day and night, and you are out.
    .overseers = 👁️ { $names } can see every channel, so { $by_dm ->
        [yes] secrets go by DM.
       *[no] this game runs on trust.
    }
    .by-dm = Secrets go by DM, and not by channel.
    .hosts-play = { $names } will play too, with no more say than anyone else.
    .majority = A majority can use the `/host` tools.
    .no-typing = Typed votes are off, so use the buttons.
    .changed = The host has changed some settings. **Rules** lists them.
    .not-shipped = This setup does not come with the bot.
seats = **Seats:** { $seats }
commitment = { $closed ->
    [yes] Hash of the secret seed and setup: `{ $hash }`
   *[no] Hash of the secret seed: `{ $hash }`
}
    .about = { $by_hand ->
        [yes] Any role that was not dealt by hand follows from these seats and a secret seed.
       *[no] The roles follow from these seats and a secret seed.
    } { $closed ->
        [yes] A hash of the seed and the setup was posted before the draw. Both are shown at the end, so that anyone can check.
       *[no] Its hash was posted before the draw. The seed is shown at the end, so that anyone can check.
    }
    .title = Before the draw
