"""`/help`."""

from bot.render.markup import lines, paragraphs
from bot.render.message import Message


def overview(reads_messages: bool) -> Message:
    typed = ", or type **vote: name**" if reads_messages else ""
    body = paragraphs(
        "I moderate games of Mafia. Every phase's post has buttons for all that you need.",
        lines(
            "**Getting in**",
            "`/join`, `/leave`, `/spectate` · `/setups` and `/rules` explain the games",
        ),
        lines(
            "**By day, in town**",
            f"`/vote` and `/unvote`{typed}",
            "`/votes`, `/status`, `/history`, `/iso`, `/activity`",
        ),
        lines(
            "**At night, by DM**",
            "Use the menu that I send you, `/act`, or just type a name. Then `/ready`.",
            "Mafia: the panel, or `/choose`, `/kill` and `/sacrifice`",
        ),
        lines(
            "**Any time**",
            "`/role` shows all that you have been told · `/ask` the hosts · `/away` · `/stats` · `/privacy`",
            "When dead: `/lastgasp`, `/props`, `/spectate`",
        ),
        lines(
            "**Hosting**",
            "`/host create`, then `/host start`. Add `practice` to try a setup on your own first.",
            "`/setup add` takes a setup of your own, as a file. `/setup show` gives you one to start from.",
            "Type `/host` to see the other tools. Where every host plays, the living use them by majority.",
        ),
    )
    return Message(title="Last Gasp", body=body)
