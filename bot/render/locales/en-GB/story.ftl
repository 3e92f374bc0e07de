### The whole truth: the host log, the reveal, the report, the transcript and the stats.

roles-dealt = Roles
cast =
    .role = { $name }: { $role }
    .disguise = shown as { $flip }
    .stock = holds { stock }
    .side = now on the side of { $side }
    .inherited = took over { $role }
    .lovers = loves { $names }
    .mark = has { $name } as a mark
    .character = as { $character }
with-role = { $name } ({ $role })
pregame-choice = **Pre-game choice:** { $choice }
deed = { $manner ->
    [drawn] { $who } was made by a random draw to { $order }
    [by-list] { $who } named nobody, and so had to { $order }
    [reflex] { $who } was visited, and so had to { $order }
   *[chosen] { $who } chose to { $order }
}{ $moved ->
    [yes] , which was moved to { $to }:
   *[no] :
} { $outcome ->
    [true] { $result }. { $reason }
    [false] { $result } (false). { $reason }
   *[none] { $reason }
}
nobody-acted = Nobody acted.
night-death = ⚰️ { $name }: { $reason }

## The end

headline =
    .win = { $side ->
        [Town] Town wins
        [Mafia] Mafia wins
       *[other] A win for { $side }
    }
    .draw = The game is a draw
    .aborted = The game was called off
    .stopped = The game is over
reveal =
    .winners = **Winners:** { $names }
    .talk = Every player can talk here again.
    .chat = { $team ->
        [Mafia] The Mafia chat is open for reading in { $room }.
       *[other] The chat of { $team } is open for reading in { $room }.
    }
    .nights = What happened at night
relayed-chat = { $team ->
        [Mafia] The Mafia chat that went by DM
       *[other] The chat of { $team } that went by DM
    }
    .long = It is long, so here it is as a file.
closing =
    {"**"}{ $ending }**, after { $days ->
        [one] 1 day
       *[other] { $days } days
    }, { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    } and { $deaths ->
        [one] 1 death
       *[other] { $deaths } deaths
    }.

    Open the **report** in a browser for the whole story. `lastgasp verify` checks the **record** against the rules, and against the hash posted before the draw.
    .seed = Seed: `{ $seed }`
    .title = 📜 The story of the game
picture = alive in each phase
    .end = End
    .winners = Winners
    .others = The rest
    .cast = The cast

## The report

# A date pattern, as Unicode's CLDR writes them.
report-clock = dd MMM HH:mm
report-spoilers = Spoilers: show what really happened
report-players = { $players } players
report-dates = { $first } to { $last } UTC
report-outcome = { $headline }. { $reason }
report-unfinished = This game is not over. Keep this report from its players.
report-cast = The cast
report-announced = Announced as { $role }
report-fate = { $died ->
    [yes] died { $phase }
   *[no] alive
}{ $won ->
    [yes] , won
   *[no] {""}
}
report-alive = { $players } alive
report-pregame = A secret choice was made, and then the roles were dealt.
report-choice = The choice: { $choice }.
report-chart = Votes on each wagon through { $phase }
    .start = dawn
    .end = after { $length }
report-votes = Every vote ({ $votes })
report-unvote = { $name } unvoted
report-death = { $removed ->
    [yes] { $name } was removed
   *[no] { $name } died
}{ $shown ->
    [yes] , and flipped as { $flip }.
   *[no] .
}
report-truth = Really { $role }. { $reason }
report-stock = The stock of { $name } became { $stock }. { $reason }
report-gasp = The last gasp of { $name }
report-chat = Private chat ({ $lines })
report-undone = In phases that were undone
report-winners = Winners: { $names }.
report-chat-cut = { $lines ->
    [one] The last line of private chat did not fit. The game's transcript has it.
   *[other] The last { $lines } lines of private chat did not fit. The game's transcript has them.
}
report-footer = Moderated by Last Gasp. The hash of this game's seed, posted before the draw:

## The transcript

transcript-head = { $game }. Times are UTC.
transcript-mark =
    .bot = { $time }, bot
    .deleted = { $time }, deleted
    .edited = { $time }, edited to

## `/stats`

stats-title = Stats for { $name }
    .player-in-setup = Stats for { $name } in { $setup }
    .setup-in-server = Stats for { $setup } in { $name }
stats =
    .none = No finished games yet. Practice games, and games that end without a result, are not counted.
    .player = Won { $wins } of { $games } ({ $percent }%), and survived { $survived }.
    .row = { $name }: won { $wins } of { $games } ({ $percent }%)
    .by-side = **By side**
    .by-setup = **By setup**
    .roles = **Roles:** { $roles }
    .setup = **{ $setup }**: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, on average { NUMBER($players, maximumFractionDigits: 0) } players and { NUMBER($days, minimumFractionDigits: 1, maximumFractionDigits: 1) } days
    .won = { $side } won { $games } ({ $percent }%)
    .drawn = Drawn { $games } ({ $percent }%)
    .regulars = **Most games**

## Reports and rematches

report = The report of the game.
report-so-far = The report so far. It holds every secret, so keep it from the players.
rematch-called = 🔁 A rematch has been called. Its sign-up is in the newest town channel.
rematch-open = The rematch is in { $town }.
