from games.models.daily import DailyDeal, DailyResult, PlayerDays, Streak, Tier
from games.models.game import Action, Deal, Game, Kind, Status
from games.models.records import CleanTally, PackMatch, Tally
from games.models.solutions import HintPlan, Review

__all__ = [
    "Action",
    "CleanTally",
    "DailyDeal",
    "DailyResult",
    "Deal",
    "Game",
    "HintPlan",
    "Kind",
    "PackMatch",
    "PlayerDays",
    "Review",
    "Status",
    "Streak",
    "Tally",
    "Tier",
]
