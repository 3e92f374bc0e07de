"""Short messages. Values are filled in by `markup.fill`, which escapes them."""

# Any input
DONE = "✅ Done."
CANCELLED = "Cancelled. Nothing has changed."
ALREADY_DONE = "That has already been dealt with."
NOT_SAVED = "⚠️ I could not save that, so it does not count. Please try again in a moment."
MAYBE_SAVED = "⚠️ I lost my database while saving that, so I cannot tell whether it counts. Check in a moment."
NOT_SAVED_YET = "⚠️ I cannot save that just now. It counts only once I confirm it, and I will read it again shortly."
DISCORD_TROUBLE = "⚠️ Discord did not answer me in time, so nothing has changed. Please try again."
DISCORD_REFUSED = "⚠️ Discord refused me, so nothing has changed. `/host check` shows what I lack."
BUG = "⚠️ Something went wrong on my side, and nothing has changed. It has been logged for whoever runs me."
TOO_FAST = "That is more than {limit} inputs in a minute, so it does not count. Wait a little and try again."
NO_TEXT = "There is no text in that. I cannot pass on pictures or files."
TOO_LONG = "That is {length} characters, and the most is {limit}. Shorten it and send it again."
NO_GAME = "I cannot find a game of yours that this fits right now. Try it in the game's own channel, or see `/help`."
GAME_GONE = "That game has been deleted."
WHICH_GAME = "Which game is that for? Nothing has changed yet."
STALE = "That is from an earlier phase, so nothing has changed. Use the buttons on the newest post."
STALE_OVER = "That game is over."
UNKNOWN_BUTTON = "I do not know that button."
PROMPT_USED = "That question has been answered, or has expired."
NOT_YOUR_BUTTON = "Those buttons are for someone else."
NOT_PLAYING = "You are not playing in this game."
NOT_A_MEMBER = "You are not a member of this game's server, so you can take no part in it."
SERVER_ONLY = "That works in a server, not in a DM."
PAUSED = "The game is paused. Send that again when it resumes."
TOO_EARLY = "That was sent before {phase} began, so it does not count."
TOO_LATE = "That was sent after {phase}'s deadline, so it does not count."
SERVER_AWAY = "I cannot reach this game's server, so its clock is stopped. Send that again when I am back there."
WORKER_BUSY = "I am busy with this server's other files. Try that again in a minute."
SUPERSEDED = "A later one has already replaced that."

# Lengths and settings
BAD_SPAN = 'I cannot read "{typed}" as a length of time. Write it with units, such as `90m`, `36h` or `1d 12h`.'
SPAN_RANGE = '"{typed}" is out of range. A length runs from {shortest} to {longest}.'
SEVERAL_SPANS = '"{typed}" is more than one length, and this takes one. Give `{first}`, or `{total}` for their sum.'
BAD_PACE = 'I cannot read "{typed}" as a pace. Give `live`, or day/night with units, such as `48h/24h` or `1d 12h/90m`.'
WHICH_READING = '"{typed}" could mean {readings}. Nothing has changed. Send it again with the one that you mean.'
BAD_ZONE = 'I do not know the time zone "{typed}". Give a large city, a country or an offset, such as {zones}.'
ZONE_CHANGES = "That is next {times}. It follows that place's clock, now on {offset}, in and out of summer time."
ZONE_FIXED = "That is next {times}. It stays on {offset} all year. If your clocks change, name a city that shares them."
BAD_LOCAL_TIME = 'I cannot read "{typed}". Give up to four times and a time zone, such as `20:00 Europe/London`.'
BAD_VALUE = '"{typed}" is not one of {values}.'
NO_SUCH_SETTING = 'There is no setting "{typed}". Choose from {names}.'
NO_SUCH_SETUP = 'There is no setup "{typed}". Choose from {names}.'
RULES_ARE_FIXED = "That cannot change once the game has started. Only phase lengths, counts and prods can."
SETTING_LINE = "**{key}**: {value}. {about}"
SETTING_CHANGED = "⚙️ **{key}** is now **{value}**."
SETTING_CHANGED_IN_PLAY = "⚙️ **{key}** is now **{value}**. The current deadline stays as it is."
SETTINGS_TITLE = "Settings"
SETTINGS_HINT = "\nTo change one, give both `setting` and `value`. `setup` and `pace` work there too."
DEFAULT_LINE = "**{key}**: {value}"
DEFAULTS_TITLE = "Defaults for this server's new games"
NO_DEFAULTS = "None. Each game starts from its setup's own settings."
PACE = "**Pace:** {day} days, {night} nights"
PACE_PREGAME = ", a {pregame} pre-game"
PACE_FIXED = ". Phases of 6h or more end at {times}"
SETTINGS = {
    "day": "The length of a day.",
    "night": "The length of a night.",
    "pregame": "The length of the pre-game.",
    "deadline-time": "Long phases end at this local time.",
    "day-rule": "How a lynch is decided.",
    "self-votes": "Whether players may vote for themselves.",
    "mafia-day-talk": "Whether the Mafia may talk by day.",
    "edits": "What editing a post in town leads to.",
    "last-gasp": "How long the dead have for a last gasp.",
    "count-every": "How often the vote count is posted, if it has changed.",
    "prod-after": "How much daytime silence gets a prod.",
    "modkill-after": "How long a seat may wait for a replacement before it is removed.",
    "secrets": "Whether secrets go by channel or by DM. On auto, by DM if a player can see every channel.",
}

# Creating a game
MAY_NOT_CREATE = "You may not create games here. Someone with Manage Server can allow a role with `/host server`."
NOT_MANAGER = "That needs the Manage Server permission."
CREATORS_MANAGERS = "Only members with Manage Server may create games here."
CREATORS_ANYONE = "Anyone may create games here."
CREATORS_ROLE = "Members with {role} or Manage Server may create games here."
PLAYERS_ANYONE = "Games can be seen and joined by whoever the server's own permissions let read channels."
PLAYERS_ROLE = "Only members with {role} can see and join games."
NEEDS_PLAYER_ROLE = "Games in this server are for members with {role}."
ORDINARY_MEMBERS_SHUT_OUT = (
    "⚠️ This server hides channels from members who have no role, so they cannot see the game. "
    "Someone with Manage Server can name the role that plays with `/host server players:`."
)
TOO_MANY_OWN_GAMES = "You have made {games} here, which is the most for one member. Clear one with `/host cleanup`."
TOO_MANY_GAMES = "This server has {limit} games, which is the most. Clear a finished one with `/host cleanup`."
MISSING_PERMISSIONS = "I lack these permissions: {names}. Add them to my role in the server's settings."
CREATED = "✅ The sign-up is open in {town}. When enough have joined, press **Start** there or use `/host start`."
PRACTICE_CREATED = "✅ Your practice game is in {town}. Pick a role there and press **Start**."
CHANNELS_PENDING = "The game is saved, but Discord has not let me make its channels yet. I will keep trying."
NO_CONTENT_INTENT = (
    "I cannot read messages in this server, so these are off: typed votes, the rule on edits, reports of pasted cards, "
    "and the text in `/iso` and transcripts. Commands, menus and DMs all work."
)

# Signing up and starting
JOINED = "✅ You are in, as {name}."
WAITING = "✅ You are number {place} on the waiting list, as {name}. I will DM you if a seat opens."
ALREADY_JOINED = "You have already joined."
NOT_JOINED = "You have not joined this game."
NO_PLACE_TO_LEAVE = "You have not joined this game, or have no living seat in it to give up."
LEFT = "You have left the game."
WAITING_LIST_FULL = "The game is full, and so is its waiting list of {limit}."
YOU_ARE_SPOILED = (
    "You could have seen this game's secrets, so you cannot play in it. That goes for all who can see every channel."
)
OVERSEER_UNQUEUED = "You can see every channel, this game's secret ones too, so you are off its waiting list."
DMS_CLOSED = (
    "I cannot DM you, and roles go by DM. Open this server's menu, then Privacy Settings, "
    "turn on Direct Messages, and try again."
)
THEIR_DMS_CLOSED = "I cannot DM them. They need to turn on Direct Messages in this server's Privacy Settings."
NOT_SIGNED_UP = 'Nobody called "{typed}" has joined or is waiting. Pick a name from the list.'
THEY_HAVE_JOINED = "They already have a place."
SEATED = "✅ {newcomer} is offered the place of {name}. The game cannot start until they accept it, or are dropped."
REMOVED = "✅ {name} is off the list."
YOU_WERE_REMOVED = "A host has taken you off the list for this game."
WRONG_SIZE = "This setup is for {sizes}, and {joined} have joined. `/host settings` can change the setup."
ROLL_CALL_POSTED = "Some joined a while ago, so there is a roll call in {town}. The game starts when all have answered."
ROLL_CALL_OPEN = "The roll call is still waiting for {names}. Its **Drop the rest** button goes on without them."
PRESENT = "✅ You are marked as here."
DROPPED = "Dropped: {names}. If that leaves too few, press **Start** again when more have joined."
YOU_WERE_DROPPED = "You missed the roll call, so you are off the list. You can join again."
LEFT_THE_SERVER = "The game has not started, because {names} left the server. They are off the list now."
STARTED = "✅ The game has started in {town}."
STATUS_SIGNUP = "The sign-up is open in {town}. {joined} have joined, and the setup is for {sizes}."
OVERSEERS = "👁️ {names} can see every channel of this server, or who is in it."
BY_DM = "No channel holds a secret in this game: the Mafia talk through me by DM, and there is no graveyard."
ON_TRUST = "The hosts have chosen to use channels all the same, so this game runs on trust."
NOW_BY_DM = (
    "👁️ {name} can now see every channel, so I have emptied the private ones. From here on the Mafia talk through me "
    "by DM, and there is no graveyard. They may have seen secrets already: the hosts should consider replacing them."
)
SIGNUP_IDLE = (
    "💤 Nobody has joined this sign-up for {idle}. It will be called off {when} and its channels deleted, "
    "unless someone joins or a host keeps it open."
)
SIGNUP_KEPT = "✅ The sign-up stays open."
SIGNUP_LAPSED = "This sign-up was idle for too long, so I have called it off and deleted its channels."
HOST_ALSO_PLAYS = "{names} will both host and play, so they see no secrets, and have no more say than anyone else."
MAJORITY_RULES = "Any living player can ask for a pause, more time and the like with `/host`. A majority decides."

# Practice
PRACTICE_NOTE = "This is a practice game. Stand-ins follow your vote, and **Skip ahead** ends any phase."
PRACTICE_IS_SOLO = "A practice game is for its host alone. `/host abort` ends it."
PRACTICE_ROLE = "✅ You will get {role}."
ONLY_IN_PRACTICE = "That is not for this game as it stands. It is a button of practice games."
PRACTICE_DELETED = "✅ The practice game and its channels are being deleted."

# Votes
VOTED = "✅ Your vote is on {name}."
ALREADY_VOTING = "You are already voting {name}."
UNVOTED = "✅ You are no longer voting."
NOT_VOTING = "You were not voting."
VOTE_IN_TOWN = "Votes are cast in {town}."
CONFIRM_HAMMER = "🔨 I read that as {name}, and it would end the day. Is that right? Nothing has changed yet."
UNCAST = "❓ I did not count {what}: {why}. To cast it now, press below."
UNCAST_WHY = {
    "question": "it reads as a question",
    "not-now": "it reads as an “if”, or as meant for another time",
    "quoted": "it reads as quoted or pasted",
    "talk": "it reads as talk about voting",
}
UNCAST_NO_NAME = "❓ Vote for whom? I found no name, so nothing was counted."

# Night
USE_KILL = "You have no power of your own. `/kill` gives your team's order."
TARGET_FIRST = "Pick whom to kill first, and then who carries it."
READY = "✅ You are ready. Nobody is told."
NOT_READY = "You are no longer ready."
ORDER_LOST = "Your target has been removed from the game, so your order was dropped. You can give another."
ENDS_SOON = "⏰ {phase} ends {when}."
REMINDER = "{soon} If you are done, press **Ready**."

# DMs
WHICH_PURPOSE = "That could be for more than one game. Which is it? Nothing has changed yet."
PURPOSE_GASP = "Last gasp"
PURPOSE_CHAT = "Team chat"
PURPOSE_ORDER = "Night order"
PURPOSE_KILL = "Team's kill"
WHICH_ORDER = "Is that for your own power or for your team's kill? Nothing has changed yet."
DM_NO_GAME = "I moderate games of Mafia, and you are not playing in one. `/help` shows how to join or host."
DM_BEFORE_START = "You have joined, and the game has not started. Typing here does not answer a roll call."
DM_NOT_NOW = "None of your games takes a typed message from you just now. `/role` and `/status` work here."
DM_DEAD = "You are dead, and have no last gasp to send. You can still send props, which are out of game."
DM_BY_DAY = "It is day, so talk and votes belong in {town}. Nothing has changed."
DM_NO_ORDER = "There is no order for you to type just now. Nothing has changed."
DM_NO_NAME = "❓ I cannot match that to a living player, so it is no order. Nothing has changed."
NOBODY_TO_TELL = "Nobody else in your team is alive, so I have not passed that on."
RELAYED = "💬 {name} says:\n{text}"
PASSED_ON = "💬 Passed on to your team. That was chat, not an order."
NO_DAY_TALK = "Your team cannot talk by day in this game, so I have not passed that on."
CANNOT_DM_HOST = "📪 My DMs to the host {name} are not getting through, so they are missing the host log."
CANNOT_DM = "📪 My DMs to {name} are not getting through. The **My role** and **My action** buttons show all they held."

# The dead, and onlookers
GASP_TITLE = "🕯️ The last gasp of {name}"
GASP_POSTED = "✅ Your last gasp is posted in {town}."
GASP_LAPSED = "The time for your last gasp has run out."
PROPS_ARE_FOR_THE_DEAD = "Props are for the dead."
TOO_MANY_PROPS = "You already have {limit} props waiting, which is the most."
PROPS_FOR_HOSTS = "{name} sends props. Unless you post them, they wait for the end.\n{text}"
PROPS_SENT = "✅ Your props are with the hosts. They are posted when a host approves, or else at the end."
PROPS_HELD = "✅ Your props will be posted when the game ends."
PROPS_TITLE = "👏 Props (out of game)"
PROPS_POST = "From {name}:\n{text}"
SPECTATE_LATER = "Everyone can read {town}. Once the game starts, this button asks for the graveyard too."
NO_GRAVEYARD = "This game has no graveyard, because no channel may hold a secret. Everyone can read {town}."
NO_HOST_TO_APPROVE = "Spectators need a host who does not play, and this game has none. Everyone can read {town}."
GRAVEYARD_NOT_LIVING = "The graveyard is closed to the living."
GRAVEYARD_AFTER_GASP = "The graveyard opens to you once your last gasp is used or has lapsed."
ALREADY_IN_GRAVEYARD = "You can already see {graveyard}."
GRAVEYARD_WARNING = (
    "⚠️ The dead talk freely in the graveyard. Entering **spoils you for good**: you can never replace in."
)
IN_GRAVEYARD = "✅ You can now see {graveyard}. Say nothing of it to the living."
SPECTATOR_ASKS = "{name} asks to spectate in the graveyard."
SPECTATOR_WAITS = "✅ I have asked the hosts, and will DM you their answer."
SPECTATOR_REFUSED = "The hosts have not let you into the graveyard. You can still read town."

# Conduct
A_POST = "[a post]({link})"
A_REMOVED_POST = "a post, which I have removed"
A_LAST_GASP = "their last gasp"
THEIR_PROPS = "their props"
AN_ANNOUNCEMENT = "an announcement"
EDIT_REPORT = "✏️ {name} edited {where}. Before:\n{old}\nAfter:\n{new}"
EDIT_WARNING = "⚠️ {name} edited {where}. Please do not edit posts. An edit never changes a vote."
SILENCED = "🤐 {name} edited {where}. They are silenced, and their vote and order are suspended."
PARDON_BY_HOST = "They are disqualified at the deadline, unless a host pardons them."
PARDON_BY_MAJORITY = "They are disqualified at the deadline, unless a majority of the living agrees to a pardon."
PARDONED = "🕊️ {name} is pardoned. Their voice, vote and order count again."
YOU_ARE_SILENCED = "🤐 You edited {where}, so you are silenced."
STILL_SILENCED = "🤐 The undo does not take back your edit, so you are silenced."
SILENCED_FOR_HOSTS = "🤐 {name} is silenced for an edit, and is disqualified at the deadline unless you pardon them."
HOPE_FOR_PARDON = "Unless a majority of the living agrees to a pardon, you are disqualified at the deadline."
ASK_FOR_PARDON = "Unless a host pardons you, you are disqualified at the deadline. `/ask` reaches the hosts."
EDIT_REMOVED = "✏️ {name} could not write this in {room}, and edited it into an old post. I removed the post.\n{text}"
YOUR_EDIT_REMOVED = "You edited a post in {room} that you may not edit just now, so I removed it."
HOSTS_UNREACHABLE = "My DMs to the hosts are not getting through, so I cannot pass that on."
EDITED_UNSEEN = "✏️ {name} wrote and edited {where} while I was away, so I never saw the original."
DELETED_FOR_HOSTS = "🗑️ A post by {name} was deleted. Any vote in it stands.\n{text}"
DELETED = "🗑️ A post by {name} was deleted. Any vote in it stands, and its text stays in `/iso`."
PASTED_FOR_HOSTS = "📋 {name} seems to have shown a role card or one of my DMs in {where}.\n{text}"
PASTED = (
    "📋 {name} seems to have shown a role card or one of my DMs in {where}, which is against the rules. "
    "It proves nothing: anyone can copy any card from `/rules`."
)
FORWARDED_FOR_HOSTS = "📋 {name} seems to have shown a private message by forwarding it to town. I removed it.\n{text}"
FORWARDED = (
    "📋 {name} forwarded a private message of this game, which is against the rules. I removed it. "
    "If it has spoiled the game, a majority can `/host modkill` them."
)
FORWARD_REMOVED = "Showing my DMs or a private chat is against the rules, so I removed what you forwarded."
MUTED_POST_REMOVED = "The moderators have muted you in {room}, so I removed this. Buttons still work.\n{text}"
POST_REMOVED = "You cannot write in {room} just now, so I removed this, and it counts for nothing:\n{text}"
RENAMED = "{name} now appears as {shown}. Both names work in votes."
NOBODY_TO_ASK = "Every host of this game plays in it, so there is nobody to ask in private. `/rules` may help."
QUESTION = "❔ {name} asks:\n{text}"
ASKED = "✅ The hosts have your question. Their answer will come by DM."
ANSWER = "You asked:\n{question}\nA host answers:\n{text}"

# Activity and replacement
PROD = "👋 You have been quiet for a while. Please post in {town}, or use `/away` if you need time."
LAST_PROD = "If I still hear nothing, your seat goes up for replacement."
NIGHT_PROD = "👋 A host is checking that you are there. If you are done for the night, press Ready."
PRODDED = "👋 Prodded: {names}."
AWAY = "🏖️ {name} is away until {until}."
BACK = "{name} is back."
AWAY_UNANNOUNCED = "Town is locked, so I have not announced it. `/activity` shows absences while town is open."
NOT_AWAY = "You are not marked as away. Give a length, such as `2d`, to say that you will be."
CONFIRM_LEAVE = "Give up your seat? It stays yours until someone replaces you, and you cannot come back after that."
SEAT_GIVEN_UP = "Your seat is up for replacement. Until it is taken, `/join` keeps it."
SEAT_LEFT = "🪑 {name} has left, and their seat needs a replacement. The game goes on."
SEAT_GONE = "🪑 {name} has left the server, and their seat needs a replacement. The game goes on."
SEAT_QUIET = "🪑 {name} has not answered my prods, and their seat needs a replacement. The game goes on."
SEAT_FOR_HOSTS = "🪑 The seat of {name} is open. On the waiting list: {waiting}. `/host replace` offers it to anyone."
YOUR_SEAT_IS_OPEN = "Your seat is up for replacement. It is yours to keep until someone takes it."
SEAT_KEPT = "🪑 {name} is back, and keeps their seat."
WELCOME_BACK = "✅ The seat is still yours."
BACK_IN_SEAT = "Welcome back. You keep your seat. I sent you nothing while you were away, so check **My role**."
BACK_BUT_DEAD = "Welcome back. You are dead in this game, and can read along."
BACK_BUT_REPLACED = "Welcome back. Someone else has your seat now. Please keep the game's secrets until it ends."
INVITATION = "🪑 You are offered the seat of {name} in a game of Mafia. Do you want it? The offer lapses {until}."
INVITED = "🪑 {newcomer} is offered the seat of {name}. Nothing changes until they accept it."
INVITATION_DECLINED = "🪑 {newcomer} has declined the seat of {name}."
OFFER = "🪑 The seat of {name} is open. Do you want it? I will also ask the next in line {until}."
OFFER_GONE = "That seat is no longer on offer."
ACCEPTED = "✅ The seat is yours. All you need to know is in my DM."
DECLINED = "You stay on the waiting list."
SPOILED = (
    "That person has played in this game or could have seen its secrets, so they cannot take a seat. "
    "That goes for all who can see every channel."
)
NOT_IN_SERVER = "That person is not in this server."
NO_BOTS = "A bot cannot take part in a game."
REPLACED = "🔁 {newcomer} replaces {name}. Votes by and on the seat stand, and the old name still works."
YOU_WERE_REPLACED = "You have been replaced. Thank you for playing, and please keep the game's secrets until it ends."

# Hosts
NOT_HOST = "Only this game's hosts can do that."
HOST_PLAYS = "You play in this game, so that tool is shut to you, as it is to every player."
NAME_IN_FULL = 'Does "{typed}" mean {name}? Give the name in full, or pick it from the list.'
PETITION = "{name} asks to {wish}. That needs a majority of the living."
NAMELESS_PETITION = (
    "A player asks to {wish}. That needs a majority of the living. Town is locked, so no names are shown."
)
PETITION_POSTED = "To {wish} needs a majority of the living. I have asked them in town."
PETITION_OPEN = "The living have already been asked that."
PETITION_CLOSED = "That request is closed."
ONLY_LIVING_ASK = "Only the living can do that, and not while they are silenced."
ASK_WHEN_TOWN_OPENS = "Town is locked, and that request would be a way to speak. Ask again when it opens."
ONLY_READY_ENDS_NIGHTS = "A majority can end only a day. This phase ends early when everyone has pressed **Ready**."
TOO_MANY_PETITIONS = "You have made {limit} requests in this phase that found no majority, which is the most."
AGREED = "✅ You have agreed."
WISH_EXTEND = "extend {phase} by {by}"
WISH_PAUSE = "pause the game for {length}"
WISH_RESUME = "resume the game"
WISH_ADVANCE = "end {phase} now, as if its deadline had passed"
WISH_PROD = "prod {name}"
WISH_MODKILL = "remove {name} from the game"
WISH_PARDON = "pardon {name}"
WISH_REPLACE = "offer the seat of {name} to {newcomer}"
ENDINGS = {
    "win": "end the game as a win for {side}",
    "draw": "end the game as a draw",
    "stopped": "end the game with no winner",
    "aborted": "call the game off",
}
CALLED_OFF_BY_MANAGER = "{name}, who manages this server, has called the game off."
CONFIRM_END = "Do you want to {how}? Any roles are revealed, and it cannot be undone."
SIGNUP_ABORTED = "This game was called off before it began. `/host cleanup` deletes its channels."
CONFIRM_ADVANCE = "End {phase} now, as if its deadline had passed?"
ADVANCED = "⏭️ A host has ended {phase} early."
ADVANCED_BY_MAJORITY = "⏭️ A majority of the living has ended {phase} early."
CONFIRM_MODKILL = "Remove {name} from the game? Their role is shown to everyone."
EXTENDED = "⏰ {phase} is extended by {by}. It now ends {until}."
EXTENDED_PAUSED = "⏰ {phase} is extended by {by}. The game is still paused."
TOO_FAR = "A deadline cannot be more than {limit} away."
NOW_PAUSED = (
    "⏸️ The game is paused, with {left} left of {phase}. Nobody can talk, vote or act until it resumes, "
    "at the latest {until}."
)
RESUMED = "▶️ The game resumes. {phase} ends {until}."
ALREADY_PAUSED = "The game is already paused."
NOT_PAUSED = "The game is not paused."
TARGET_OR_SACRIFICE = "Give either a target (which may be No Action) or what the sacrifice flips as."
ALIAS_ADDED = 'The name "{alias}" now also means {name}.'
ALIAS_REMOVED = 'The name "{alias}" no longer means {name}.'
ALIAS_TAKEN = '"{typed}" cannot be an alias: it is taken, reserved, too long or impossible to type.'
NO_SUCH_ALIAS = "{name} has no such alias. Theirs are: {aliases}."
TOO_MANY_ALIASES = "A player can have {limit} aliases at most."
HOST_ADDED = "{name} is now a host of this game."
HOST_REMOVED = "{name} is no longer a host of this game."
ALREADY_HOST = "They are already a host."
NOT_A_COHOST = "They are not a host."
LAST_HOST = "A game needs at least one host."
TOO_MANY_HOSTS = "A game can have {limit} hosts at most."
NO_VOICE_TO_ANNOUNCE = "You play in this game, so you can announce only in {town}, and only while you can write there."
ANNOUNCEMENT = "📣 From {name}, a host"
PLAYERS_ANNOUNCEMENT = "📣 From {name}, a player"
STATUS_QUEUE = "**In line for a seat:** {names}"
STATUS_OPEN = "**Open seats:** {names}"
STATUS_GASPS = "**Owed a last gasp:** {names}"
STATUS_NO_DMS = "**DMs closed:** {names}"
UNDO_OUTDATED = "The game has moved on since that preview. Use `/host undo` again."
UNDONE_DM = "↩️ A host has taken the game back to {phase}. What I told you since no longer counts. See {town}."
PANEL_UNDONE = "↩️ A host's undo has put this message out of date. My newest ones are true."
VOTES_THAT_STAND = "These votes stand after the undo."

# Channels and upkeep
FAULT_MISSING = "The channel {name} was missing."
FAULT_ACCESS = "The permissions of {name} were wrong."
REPAIRED = "That is repaired."
STILL_WRONG = "I could not repair that."
STUCK_MESSAGES = "⏳ Messages that have not gone through yet: {stuck}. I will keep trying."
ALL_WELL = "✅ The channels and my permissions are all in order."
CANNOT_MANAGE_CHANNELS = (
    "⚠️ Discord will not let me manage this game's channels, so they may be locked or open when they should not be. "
    "Give my role the permissions of my invite link again, and let it see them. I will keep trying."
)
REFUSALS = {
    "two-factor": (
        "⚠️ This server requires two-factor authentication for moderation, and the account that owns me has none, so "
        "I cannot manage channels. Whoever runs me must turn it on for their Discord account."
    ),
    "channel-cap": (
        "⚠️ This server has Discord's limit of 500 channels, and a game needs five. Delete some, or clear finished "
        "games with `/host cleanup`. I will keep trying."
    ),
    "quarantine": (
        "⚠️ Discord has quarantined me, so I cannot send DMs. Whoever runs me must appeal to Discord's support. "
        "In a running game, the **My role** and **My action** buttons show all that a DM would."
    ),
}
NO_BOT = (
    "⚠️ This server has my commands, but not me: I was removed, or added with **Add App** on my profile. "
    "Someone with Manage Server can [invite me]({link})."
)
NEW_INVITE = (
    "ℹ️ [A new invite]({link}) would add {names}. Games work without. It lets me allow slash commands to all who may "
    "speak, and forbid polls, which anyone could vote in at night."
)
HELD_UP = "🐌 My messages were held up for {lost}, and the clock waited for them. {phase} is extended to {until}."
ABANDONED = "I could not reach this server for {length}, so the game is called off."
RESTORED = (
    "⏪ I was restored from a backup, and have paused {phase}. Commands and buttons used since {since} are lost. "
    "I have read again what was typed. Check `/votes` and **My action**, and send again what is missing."
)
RESTORED_EARLIER = (
    "⏪ I was restored from a backup, so the game is back in {phase}, and paused. Commands and buttons used since "
    "{since} are lost, and no later phase counts. Check `/votes` and **My action**, and send again what is missing."
)
RESTORED_FOR_HOSTS = (
    "Players may have seen results or roles that the restored game has yet to show. If it can still be played "
    "fairly, use `/host resume`. If not, `/host abort` calls it off."
)
SIGNUP_RESTORED = (
    "⏪ I was restored from a backup, so this game is back at its sign-up, and all since {since} is lost. "
    "Roles will be drawn afresh."
)
CHANNEL_REMADE = "🔧 The channel {name} had been deleted, so I have made it again."
OUTAGE = "🔌 I was away for {lost}, and have read what was typed meanwhile. {phase} is extended to {until}."
NO_SUCH_GAME = "This server has no game {number}."
END_IT_FIRST = "That game is not over. End it first, with `/host end` or `/host abort`."
CONFIRM_CLEANUP = (
    "Delete this game's channels? I will DM you a transcript. `/host cleanup number:{number}` sends it again."
)
TRANSCRIPT_LACKS_TEXT = "It will not hold what players wrote, because I cannot read messages in this server."
STILL_POSTING = "I am still posting the end of the game. Try again in a minute."
CLEANED_UP = "✅ The channels are being deleted, and the transcript is on its way by DM."
TRANSCRIPT = "The game's transcript."
TRANSCRIPT_SENT = "✅ The transcript is on its way by DM."

# Reports and rematches
REPORT = "The report of the game."
REPORT_SO_FAR = "The report so far. It holds every secret, so keep it from the players."
REMATCH_CALLED = "🔁 A rematch has been called. Its sign-up is in the newest town channel."
REMATCH_OPEN = "The rematch is in {town}."

# Privacy
PRIVACY = (
    "I hold data on you from {games}: your Discord id, your name, your moves, and what you wrote in their channels. "
    "A game is deleted {days} days after it ends. Your role and result in it are kept for `/stats`."
)
PRIVACY_TOO_BIG = "It is too much to attach. Whoever runs this bot can give you a copy."
SOMEONE = "someone"
ERASED_WORDS = "(erased)"
ERASED = "✅ Your data is erased. Messages already on Discord stay there until they or their channels are deleted."
ERASED_LATER = "✅ Your data is erased, except from {games} still going. That follows as soon as each one ends."
