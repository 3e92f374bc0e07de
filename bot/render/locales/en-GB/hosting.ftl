### Hosts' tools, and the requests that stand in for them.

intervention = 🛠️ **{ $who }**: { $tool }{ $subjects ->
    [1] {" "}· **{ $first }**
    [2] {" "}· **{ $first }** for **{ $second }**
   *[0] {""}
}{ $approved ->
    [yes] , with a majority
   *[no] {""}
}
# The values of $tool, by the names under which they are stored.
tool =
    .abort = abort
    .act = act
    .admit-a-spectator = admit a spectator
    .advance = advance
    .alias = alias
    .announce = announce
    .answer = answer
    .approve-props = approve props
    .check = check
    .cleanup = cleanup
    .cohost = cohost
    .end = end
    .extend = extend
    .modkill = modkill
    .offer-a-seat = offer a seat
    .pardon = pardon
    .pause = pause
    .prod = prod
    .refuse-a-spectator = refuse a spectator
    .remove = remove
    .replace = replace
    .report = report
    .resume = resume
    .settings = settings
    .start = start
    .undo = undo
    .vote = vote
    .return-a-gasp = send back a last gasp
tool-detail =
    .alias-added = added one
    .alias-removed = removed one
    .host-added = added
    .host-removed = removed
    .unreplaced = no replacement was found in time
    .dropped = dropped { $players } at the roll call
    .undo = back to { $phase }
host-status =
    .team-order = Team's order: { $order }
    .not-ready = **Not ready:** { $names }
    .silenced = **Silenced for an edit:** { $names }
    .queue = **In line for a seat:** { $names }
    .open-seats = **Open seats:** { $names }
    .gasps = **Owed a last gasp:** { $names }
    .no-dms = **DMs closed:** { $names }

## Undo

undo-title = Undo?
undo-takes = **This goes back to { $phase }, with about { $length } on the clock.**
    .death = { $name } lives again.
    .moves = Votes and orders since then will be dropped: { $moves }.
    .silenced = Still silenced, and disqualified at the deadline unless you pardon them: { $names }.
    .unsent = { $messages ->
        [one] 1 unsent message will be cancelled.
       *[other] { $messages } unsent messages will be cancelled.
    }
    .changes = Changes made by hand since then will be dropped: { $changes }.
undo-seen = **What cannot be unseen**
    .flip = Everyone saw { $name } flip as { $flip }.
    .death = Everyone saw { $name } die.
    .no-death = Everyone saw that nobody died.
    .results = Night results reached { $names }.
    .team-news = A team got its news of the night.
    .gasps = A last gasp was posted for { $names }.
    .spoiled = { $names } could see secrets while dead, and should be replaced.
    .nothing = Nothing yet.
undone = A host has taken the game back to { $phase }. What happened since no longer counts.
    .title = ↩️ Undone
    .revived = Alive again: { $names }.
    .silenced = 🤐 Silenced for an edit, and disqualified at the deadline unless pardoned: { $names }.
    .dead = Dead again: { $names }.

## The post of a request

petition-title = A request
petition-agreed = **Agreed ({ $agreed } of { $needed }):** { $names }
    .nameless = **Agreed ({ $agreed } of { $needed })**
nobody-yet = nobody yet
petition-state =
    .open = It lapses when this phase ends.
    .reached = That is a majority now. **Agree** carries it out.
    .carried = ✅ The majority agrees.
    .closed = It is closed, because things have changed since.

## Hosts

not-host = Only this game's hosts can do that.
host-plays = You play in this game, so that tool is shut to you, as it is to every player.
name-in-full = Does "{ $typed }" mean { $name }? Give the name in full, or pick it from the list.
petition = { $name } asks to { $wish }. That needs a majority of the living.
nameless-petition = A player asks to { $wish }. That needs a majority of the living. Town is locked, so no names are shown.
petition-posted = To { $wish } needs a majority of the living. I have asked them in town.
petition-open = The living have already been asked that.
petition-closed = That request is closed.
only-living-ask = Only the living can do that, and not while they are silenced.
ask-when-town-opens = Town is locked, and that request would be a way to speak. Ask again when it opens.
only-ready-ends-nights = A majority can end only a day. This phase ends early when everyone has pressed **Ready**.
too-many-petitions = You have made { $limit } requests in this phase that found no majority, which is the most.
agreed = ✅ You have agreed.
withdrawn = You do not count as agreeing.
withdraw-when-town-opens = Town is locked, and taking that back would be a way to speak. You can when it opens.
# The values of $wish: what a request is for.
wish =
    .extend = extend { $phase } by { $by }
    .pause = pause the game for { $length }
    .resume = resume the game
    .advance = end { $phase } now, as if its deadline had passed
    .prod = prod { $name }
    .modkill = remove { $name } from the game
    .pardon = pardon { $name }
    .replace = offer the seat of { $name } to { $newcomer }
    .win = end the game as a win for { $side }
    .draw = end the game as a draw
    .stopped = end the game with no winner
    .aborted = call the game off
called-off-by-manager = { $name }, who manages this server, has called the game off.
confirm-end = Do you want to { $wish }? Any roles are revealed, and it cannot be undone.
signup-aborted = This game was called off before it began. `/host cleanup` deletes its channels.
confirm-advance = End { $phase } now, as if its deadline had passed?
advanced = ⏭️ A host has ended { $phase } early.
advanced-by-majority = ⏭️ A majority of the living has ended { $phase } early.
confirm-modkill = Remove { $name } from the game? Their role is shown to everyone.
extended = ⏰ { $phase } is extended by { $by }. It now ends { $until }.
extended-paused = ⏰ { $phase } is extended by { $by }. The game is still paused.
too-far = A deadline cannot be more than { $limit } away.
now-paused = ⏸️ The game is paused, with { $left } left of { $phase }. Nobody can talk, vote or act until it resumes, at the latest { $until }.
resumed = ▶️ The game resumes. { $phase } ends { $until }.
already-paused = The game is already paused.
not-paused = The game is not paused.
target-or-sacrifice = Give either a target (which may be No Action) or what the sacrifice flips as.
alias-added = The name "{ $alias }" now also means { $name }.
alias-removed = The name "{ $alias }" no longer means { $name }.
alias-taken = "{ $typed }" cannot be an alias: it is taken, reserved, too long or impossible to type.
no-such-alias = { $name } has no such alias. Theirs are: { $aliases }.
too-many-aliases = A player can have { $limit } aliases at most.
host-added = { $name } is now a host of this game.
host-removed = { $name } is no longer a host of this game.
host-has-left = { $name }, a host of this game, has left the server.
last-host-has-left = { $name }, a host of this game, has left the server. Until they are back, a majority of the living decides on the host's tools.
host-is-back = { $name } is back in the server. As a host who does not play, they have the host's tools and can see every role.
waiting-in-log = Some things in this game wait on a host. I have posted them in { $log }.
petition-for-hosts = The living had been asked to { $wish }. As a host, you can decide that.
no-host-to-pardon = 🤐 { $name } is still silenced, and no host is left to pardon them.
no-host-to-answer = No host is left to answer what you asked. If one comes, I will put it to them.
already-host = They are already a host.
not-a-cohost = They are not a host.
last-host = A game needs at least one host.
too-many-hosts = A game can have { $limit } hosts at most.
no-voice-to-announce = You play in this game, so you can announce only in { $town }, and only while you can write there.
announcement = 📣 From { $name }, a host
players-announcement = 📣 From { $name }, a player
undo-outdated = The game has moved on since that preview. Use `/host undo` again.
undone-dm = ↩️ A host has taken the game back to { $phase }. What I told you since no longer counts. See { $town }.
panel-undone = ↩️ A host's undo has put this message out of date. My newest ones are true.
undo-unvotes = With the pardons since, the day would end again at once. So these votes are taken back too: { $names }.
votes-that-stand = These votes stand after the undo.
