### `/play`: a table of friends. A player reads fewer than 200 words before the first vote, so every word counts.

# It names no setup, since that changes with the head count.
table-game = { $practice ->
    [yes] Practice game { $number }
   *[no] Mafia game { $number }
}
greeting = I run games of Mafia: talk, vote, and bluff. Three friends and ten minutes are enough.
    .title = 🎭 Hello!
lobby = 🎭 Who is in for Mafia?
    .next = 🎭 Another game?
    .players = **{ $players } in:** { $names }
    .short = { $short } more needed.
    .mystery = The mix of roles is secret.
    .playing = 🎭 Playing in { $town }. Join for the next game.
    .started = Latecomers can join for the next game.
    .closed = 🎭 The table has closed
    .ping = 🔔 { $names }
table =
    .started = ✅ Go to { $town }.
    .rules =
        {"**"}At a table**, these come before the rules below:
        A day also ends ten seconds after everyone has voted, or a majority has pressed **End day**.
        At night, your pick counts as Ready.
        Talk by voice if you like. Nobody is prodded or replaced, but whoever misses a whole day and night is out.
    .opened-in = ✅ You are in. **Join** and **Start** are in { $town }.
    .joined = ✅ You are in.
    .next-game = ✅ You are in the next game. Watch this one in { $town }.
    .between-games = ✅ You are in the next game. **Play again** in { $town } opens it.
    .already = You are already in.
    .not-in = You are not at this table.
    .left = You have left the table.
    .confirm-leave = Leave now? You will be out of this game, and your role will be shown.
    .dms-work = Your role will come here.
    .too-few = That needs { $fewest } players, and { $joined ->
        [one] 1 has
       *[other] { $joined } have
    } joined.
    .restricted = In this server, only those who may create games can use `/play`.
    .gone = That table has closed. `/play` opens a new one.
    .only = That is for games that began with `/play`.
    .own-setup = A table picks its setup by the head count. To pick one yourself, use `/host create`.
    .no-replacements = Nobody is replaced at a table. Newcomers can press **Join** for the next game.
    .no-hosts = A table has no hosts. To host a game, use `/host create`.
    .join-first = Press **Join** first.
    .last-words = 🕯️ You have { $length } for a **last gasp**, which I post in town. After that, you can chat here with the other dead.
    .dead = Bet on who is Mafia, and tell the living nothing!
pings =
    .on = 🔔 I will ping you when someone here starts a table.
    .off = 🔕 I will not ping you for new tables here.
    .full = { $limit } members here have asked for pings, which is the most.
options = **Stories:** { theme-name }
    .mix = { $is_secret ->
        [yes] **The mix of roles:** secret
       *[no] **The mix of roles:** shown at the start
    }
theme-name = { $theme ->
    [village] A village
    [space] A space station
    [pirates] A pirate ship
    [off] None
   *[any] A different one each game
}

## The quick pace

quick =
    .day = Talk, then vote. **{ $needed }** votes end the day.
    .end-day = End day: { $agreed } of { $needed }
    .end-day-counted = ✅ Counted. The day ends when a majority has pressed it.
    .all-voted = ⏩ Everyone has voted. The day ends { $when }.
    .majority = ⏩ A majority wants to end the day. It ends { $when }.
    .night = Look at your DMs. Dawn comes when everyone has made their pick.
    .ends = ⏰ Ends { $when }.
    .your-goal = **{ $side }:** { $goal }
    .your-role = Your role: { $role }
    .day-is-open = Go to { $town }.
    .uses-left = **{ $verb }:** { $uses } left
    .guess = Who do you think is Mafia? The best guess wins an award.
    .guessed = ✅ You suspect { $name }. Nobody is told.
    .bet = ✅ Your bet is on { $name }. You can place one each day and each night.
    .done = ✅ You are done for tonight.
    .reminder = ⏰ The night ends { $when }, and you have not made your pick.
    .warning = ⚠️ Are you still there? Press **I'm here** { $by_day ->
        [yes] before this day ends,
       *[no] before dawn,
    } or you are out of the game.
    .here = ✅ Good to have you.
    .dropped = You missed a whole day and night, so you are out of this game. You can join the next.
    .deserted = Half of those still alive have gone, so this game is called off.

## Awards and scores

award =
    .voter = 🎯 **Best voter:** { $names }, with { $times ->
        [one] 1 vote
       *[other] { $times } votes
    } on the enemy
    .save = 🛡️ **Best save:** { $names }, who stopped { $times ->
        [one] 1 kill
       *[other] { $times } kills
    }
    .guess = 🔮 **Best guess:** { $names }, right { award-times }
    .bet = 👻 **Best bet:** { $names }, right { award-times }
award-times = { $times ->
    [one] once
    [2] twice
   *[other] { $times } times
}
score = **The evening so far**
    .final = **The evening's score**
    .row = { $name }: { $points }
    .how = A win is { $win } points, and an award { $award }.
    .clears = This table clears itself away after { $length } of quiet.
    .practice = For a real game, type `/play` in any channel.
leaderboard = 🏆 Leaderboard
    .row = { $name }: **{ $points }** ({ $wins } won of { $games })
    .shared = ✅ I am posting it here.
    .lately-shared = It was posted a moment ago.
