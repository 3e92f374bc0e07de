### The dead, edits and deletions, absences, and replacements.

## The dead, and onlookers

gasp-title = 🕯️ The last gasp of { $name }
gasp-posted = ✅ Your last gasp is posted in { $town }.
no-gasp =
    .off = Last gasps are off in this game.
    .alive = A last gasp is for the dead, and you are alive.
    .used = You have used your last gasp.
    .not-due = Your death came with no last gasp. `/rules` says who gets one.
gasp-lapsed = The time for your last gasp has run out.
only-the-dead = That is for the dead.
props-are-for-the-dead = Props are for the dead.
too-many-props = You already have { $limit } props waiting, which is the most.
props-for-hosts =
    { $name } sends props. Unless you post them, they wait for the end.
    { $text }
props-sent = ✅ Your props are with the hosts. They are posted when a host approves, or else at the end.
props-held = ✅ Your props will be posted when the game ends.
props-title = 👏 Props (out of game)
props-post =
    From { $name }:
    { $text }
spectate-later = Everyone can read { $town }. Once the game starts, this button asks for the graveyard too.
no-graveyard = This game has no graveyard for spectators, because no channel may hold a secret. Everyone can read { $town }.
dead-chat = { $others ->
    [0] 👻 What you type to me now goes to the other dead. You are the first, so they will read it when they come.
   *[other] 👻 What you type to me now goes to the other dead: { $names }.
}
    .earlier = **Said before you came**
    .line =
        👻 { $name } says:
        { $text }
    .passed-on = { $others ->
        [0] 👻 Kept for the next to die.
       *[other] 👻 Passed on to { $names }.
    }
graveyard-is-empty = Nobody else is there yet.
no-host-to-approve = Spectators need a host who does not play, and this game has none. Everyone can read { $town }.
graveyard-not-living = The graveyard is closed to the living.
graveyard-after-gasp = The graveyard opens to you once your last gasp is used or has lapsed.
already-in-graveyard = You can already see { $graveyard }.
graveyard-warning = ⚠️ The dead talk freely in the graveyard. Entering **spoils you for good**: you can never replace in.
in-graveyard = ✅ You can now see { $graveyard }. Say nothing of it to the living.
spectator-asks = { $name } asks to spectate in the graveyard.
spectator-waits = ✅ I have asked the hosts, and will DM you their answer.
spectator-refused = The hosts have not let you into the graveyard. You can still read town.

## Conduct

# The values of $where. A post that is still there is a link.
where =
    .post = a post
    .removed-post = a post, which I have removed
    .late-post = a post just after the last deadline
    .dms = their DMs
    .message = an anonymous message
    .last-gasp = their last gasp
    .props = their props
    .announcement = an announcement
edit-report =
    ✏️ { $name } edited { $where }. Before:
    { $old }
    After:
    { $new }
edit-warning = ⚠️ { $name } edited { $where }. Please do not edit posts. An edit never changes a vote.
silenced = 🤐 { $name } edited { $where }. They are silenced, and their vote and action are suspended.
pardon-by-host = They are disqualified at the deadline, unless a host pardons them.
pardon-by-majority = They are disqualified at the deadline, unless a majority of the living agrees to a pardon.
votes-at-risk = ⚠️ Votes on { $name } are dropped if they are disqualified. You can move yours before the day ends.
time-to-answer = ⏰ To leave time to answer that, { $phase } now ends { $until }.
pardoned = 🕊️ { $name } is pardoned. Their voice, vote and action count again.
you-are-silenced = 🤐 You edited { $where }, so you are silenced.
still-silenced = 🤐 An undo does not take back an edit, so you are silenced for the one that was made from your seat.
silenced-for-hosts = 🤐 { $name } is silenced for an edit, and is disqualified at the deadline unless you pardon them.
hope-for-pardon = Unless a majority of the living agrees to a pardon, you are disqualified at the deadline.
ask-for-pardon = Unless a host pardons you, you are disqualified at the deadline. `/ask` reaches the hosts.
edit-removed =
    ✏️ { $name } could not write this in { $room }, and edited it into an old post. I removed the post.
    { $text }
your-edit-removed = You edited a post in { $room } that you may not edit just now, so I removed it.
hosts-unreachable = My DMs to the hosts are not getting through, so I cannot pass that on.
edited-unseen = ✏️ { $name } wrote and edited { $where } while I was away. I never saw the original, so no vote in such a post is cast. If you meant one, vote again.
never-seen = (I was away, and never saw this text.)
edited-to =
    It had been edited to:
    { $text }
deleted-for-hosts =
    🗑️ A post by { $name } was deleted. Any vote in it stands.
    { $text }
deleted = 🗑️ A post by { $name } was deleted. Any vote in it stands, and its text stays in `/iso`.
pasted-for-hosts =
    📋 { $name } seems to have shown a role card or one of my DMs in { $where }.
    { $text }
pasted = 📋 { $name } seems to have shown a role card or one of my DMs in { $where }, which is against the rules. It proves nothing: anyone can copy any card from `/rules`.
forwarded-for-hosts = 📋 { $name } seems to have shown a private message by forwarding it from { $origin } to { $where }. I removed it.
forwarded = 📋 { $name } forwarded a private message, which is against the rules. I removed it. If it has spoiled the game, a majority can `/host modkill` them.
forward-removed = Showing my DMs or a private chat is against the rules, so I removed what you forwarded.
muted-post-removed =
    The moderators have muted you in { $room }, so I removed this. Buttons still work.
    { $text }
post-removed =
    You cannot write in { $room } just now, so I removed this, and it counts for nothing:
    { $text }
let-in-for-hosts = ⚠️ Someone opened { $room } by hand, to { $names }. I undo such changes. Whoever could have read it cannot take a seat, but a player keeps theirs.
let-in = ⚠️ Someone opened a private channel of this game by hand. I undo such changes. If it has spoiled the game, a majority can `/host end` it.
nickname-clash = ⚠️ { $name } has appeared under a name that could be taken for that of { $other }. `/iso` shows who wrote what.
renamed = { $name } now appears as { $shown }. Both names work in votes.
nobody-to-ask = This game has no host here who does not play, so there is nobody to ask in private. `/rules` may help.
question =
    ❔ { $name } asks:
    { $text }
asked = ✅ The hosts have your question. Their answer will come by DM.
answer =
    You asked:
    { $question }
    A host answers:
    { $text }

## Activity and replacement

prod = 👋 You have been quiet for a while. Please post in { $town }, or use `/away` if you need time.
last-prod = If I still hear nothing, your seat goes up for replacement.
night-prod = 👋 A host is checking that you are there. If you are done for the night, press Ready.
prodded = 👋 Prodded: { $names }.
    .tally = { $name } (prod { $prods })
away = 🏖️ { $name } is away until { $until }.
back = { $name } is back.
away-unannounced = Town is locked, so I have not announced it. `/activity` shows absences while town is open.
not-away = You are not marked as away. Give a length, such as `2d`, to say that you will be.
confirm-leave = Give up your seat? It stays yours until someone replaces you, and you cannot come back after that.
seat-given-up = Your seat is up for replacement. Until it is taken, `/join` keeps it.
seat-open =
    .left = 🪑 { $name } has left, and their seat needs a replacement. The game goes on.
    .gone = 🪑 { $name } has left the server, and their seat needs a replacement. The game goes on.
    .quiet = 🪑 { $name } has not answered my prods, and their seat needs a replacement. The game goes on.
seat-for-hosts = 🪑 The seat of { $name } is open. On the waiting list: { $waiting }. `/host replace` offers it to anyone.
your-seat-is-open = Your seat is up for replacement. It is yours to keep until someone takes it.
seat-kept = 🪑 { $name } is back, and keeps their seat.
welcome-back = ✅ The seat is still yours.
still-on-offer = It has been offered to a newcomer all the same, who can still accept it.
left-once-already = You cannot speak in town just now, and have given up your seat once in this phase. You can again when you can speak.
accepting-hammers = 🔨 That seat's vote on { $name } counts again when you take it, and { $sure ->
        [yes] would
       *[no] could
    } end the day. Nothing has changed yet.
back-in-seat = Welcome back. You keep your seat. I sent you nothing while you were away, so check **My role**.
back-but-dead = Welcome back. You are dead in this game, and can read along.
back-but-replaced = Welcome back. Someone else has your seat now. Please keep the game's secrets until it ends.
invitation = 🪑 You are offered the seat of { $name } in a game of Mafia. Do you want it? The offer lapses { $until }.
invited = 🪑 The seat of { $name } is offered to { $newcomer }. Nothing changes until they accept it.
a-newcomer = a newcomer
invitation-declined = 🪑 The seat of { $name } was offered, and has been declined.
offer = 🪑 The seat of { $name } is open. Do you want it? I will also ask the next in line { $until }.
    .in-a-pause = 🪑 The seat of { $name } is open. Do you want it? I will also ask the next in line a while after the game resumes.
spoiled-since-asked = 🪑 The seat of { $name } is not offered after all. The newcomer has played in this game by now, or could have seen its secrets.
offer-gone = That seat is no longer on offer.
accepted = ✅ The seat is yours. All you need to know is in my DM.
declined = You stay on the waiting list.
spoiled = That person has played in this game or could have seen its secrets, so they cannot take a seat. That goes for all who can see every channel.
not-in-server = That person is not in this server.
no-bots = A bot cannot take part in a game.
alias-dropped = { $name } loses an alias that could be taken for the name of { $newcomer }.
replaced = 🔁 { $newcomer } replaces { $name }. Votes by and on the seat stand, and the old name still works.
you-were-replaced = You have been replaced. Thank you for playing, and please keep the game's secrets until it ends.
