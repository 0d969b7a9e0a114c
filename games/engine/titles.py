"""Words beside a deal which say that its cards run the other way."""

import re

_STOCK_NAME = "stock|talon|deck|draw pile"
_PLACE = rf"\b(?:{_STOCK_NAME}|piles?|columns?|tableau)\b"
# Not "table top first try", nor "fortunes reversed".
_END_FIRST = (
    r"\b(?P<end>top|face[ -]?up|bottom|last)(?! first (?:try|time|go|game|deal|win)\b)"
    r"(?: cards?)?(?: is| comes)? first\b"
)
_REVERSED = (
    rf"(?:^(?!reversed (?!order|{_PLACE})\w)|\(|{_PLACE}|\b(?:cards|order|pack)\b)[\d\W]{{0,6}}"
    r"(?:(?:is|are|all|listed|written|typed) )*(?:reversed|in reverse)\b"
)
_ORDER = re.compile(
    rf"(?i)(?<!not )(?P<words>{_END_FIRST}|{_REVERSED})"
    rf"(?= (?:in|for|of|on) (?:the |each )?(?P<place>{_PLACE})|)"
)


def other_order(text: str, *, has_piles: bool = True) -> str:
    """What to say if a title or a label gives the cards another order than the one that is read."""
    for line in text.splitlines():
        for found in _ORDER.finditer(line):
            named = re.findall(f"(?i){_PLACE}", line[: found.end()])
            place = found["place"] or "".join(named[-1:])
            is_stock = bool(re.fullmatch(f"(?i){_STOCK_NAME}", place))
            from_bottom = found["end"] and found["end"].lower() in ("bottom", "last")
            if (is_stock or has_piles) and from_bottom in (None, is_stock):
                return (
                    f"“{found['words'].lstrip('(')}” is not how a deal is read. Write each pile "
                    "from its bottom card, and the stock from the first card turned."
                )
    return ""
