"""What a guest is told when their games join an account."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _
from games.wording.translation import ngettext_noop


class News(Sentence):
    OTHER_GAME = _("You have another unfinished game. You can find it under “You”.")
    ENDED_MATCH = _("Your earlier game with real cards now counts as lost. You can change that.")
    FIRST_WIN = _("You played one daily deal twice. Your first win counts.")
    FURTHEST = _("You played one daily deal twice. We kept the game that got further.")
    SEVERAL = ngettext_noop(
        "You played {count} daily deal twice. It counts once.",
        "You played {count} daily deals twice. Each counts once.",
    )
