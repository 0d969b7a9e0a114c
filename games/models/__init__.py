from games.models.analysis import HintPlan, Review
from games.models.daily import DailyDeal, DailyResult, PlayerDays, Streak, Tier
from games.models.game import Action, Deal, Game, Kind, Status
from games.models.question import Question
from games.models.tallies import CleanTally, PackMatch, Tally
from games.models.training import Exercise, Mistake, Puzzle, PuzzleTry
