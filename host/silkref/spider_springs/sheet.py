"""The tally at the end of a game: what has been counted along the way, and what has still to be asked."""

from silkref.spider_springs.position import Position
from silkref.spider_springs.scoring import IN_THE_BOX, Result, score
from silkref.spider_springs.stock import TOTALS

ONE_OF_A_KIND = tuple(item for item, total in IN_THE_BOX.items() if total == 1)


def told(position: Position) -> dict[str, dict[str, int]]:
    """One who is said to have the only Heart, say, takes it from whoever was said to have it."""
    sheet: dict[str, dict[str, int]] = {player: {} for player in position.players}
    for player, item, count in position.told:
        for haul in sheet.values() if item in ONE_OF_A_KIND and count else ():
            haul[item] = 0
        sheet[player][item] = count
    return sheet


def hauls(position: Position) -> dict[str, dict[str, int]]:
    """What the players tell holds over what was counted. Counts that no longer fit beside it are asked afresh."""
    said = told(position)
    sheet = {player: _counted(position, player) | haul for player, haul in said.items()}
    wrong = [thing for thing, total in TOTALS.items() if sum(haul.get(thing, 0) for haul in sheet.values()) > total]
    return {
        player: {item: count for item, count in haul.items() if item not in wrong or item in said[player]}
        for player, haul in sheet.items()
    }


def next_question(position: Position) -> tuple[str, str] | None:
    """The player and the item. There is no player if it is about who has it."""
    sheet = hauls(position)
    for player, haul in sheet.items():
        for item in (*position.profile.colours, "eggs", "spiders", *["snapshots"] * haul["left"], "other"):
            if item not in haul:
                return player, item
    for item in ONE_OF_A_KIND:
        if not any(item in haul for haul in sheet.values()):
            return "", item
    tied = score(sheet, position.profile).winners if position.profile.ties == "helipad" else []
    unplaced = [player for player in tied if not (sheet[player]["left"] or "distance" in sheet[player])]
    return (unplaced[0], "distance") if tied[1:] and unplaced else None


def result(position: Position) -> Result | None:
    is_complete = position.has_ended and not next_question(position)
    return score(hauls(position), position.profile) if is_complete else None


def _counted(position: Position, player: str) -> dict[str, int]:
    haul = {str(thing): position.stock[thing, player] for thing in TOTALS if position.counting}
    haul["left"] = int(player in position.aboard)
    if player in position.arrivals:
        haul["arrival"] = position.arrivals.index(player) + 1
    if position.heart:
        haul["heart"] = int(position.heart == player)
    return haul
