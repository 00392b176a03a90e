"""An error. `problems.py` makes it."""

from ohhell.web.shapes.base import Shape, many, or_null, text, time, whole


class FieldError(Shape):
    field = text("As in `rules.hand_sizes[2]`. Empty for the body as a whole.")
    detail = text()


class Problem(Shape):
    type = text("Always `about:blank`: use `code`.")
    title = text("The name of the status.")
    status = whole()
    code = text("Stable, for programs. Expect codes that you don't know.")
    detail = text("For people: what is wrong, and what to do about it.")
    errors = many(FieldError, "The fields at fault, if any.")
    opens_at = or_null(time("For `daily_not_open`, when it opens."))
