"""Remembers what was worked out from an immutable value, for as long as that value lives."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


class _Known:
    def __init__(self, key: tuple[object, ...], result: Any) -> None:
        self.key, self.result = key, result


_ALL_RECENT: list[deque[_Known]] = []


def remembered(function: Function) -> Function:
    """Like `cached_property` on the first argument. Of any others, only the latest are remembered."""
    slot = f"_{function.__name__}"

    @wraps(function)
    def remembering(value: object, *rules: object) -> Any:
        kept = vars(value).get(slot)
        if kept is None or kept[0] != rules:
            kept = vars(value)[slot] = (rules, function(value, *rules))
        return kept[1]

    return cast(Function, remembering)


def reused(inputs: Callable[..., tuple[object, ...]], *, keep: int = 6) -> Callable[[Function], Function]:
    """Gives a recent result again if `inputs`, which must name all that it depends on, are equal.

    An edit leaves most of a character as the very same objects, which are compared at no cost.
    """

    def decorate(function: Function) -> Function:
        recent: deque[_Known] = deque(maxlen=keep)
        _ALL_RECENT.append(recent)

        @wraps(function)
        def reusing(*arguments: Any) -> Any:
            key = inputs(*arguments)
            for known in tuple(recent):
                if known.key == key:
                    known.key = key  # Equal copies, as after an undo, are compared in depth only once.
                    return known.result
            recent.appendleft(_Known(key, result := function(*arguments)))
            return result

        return cast(Function, reusing)

    return decorate


def forget_reused() -> None:
    """For a check or a measurement that must start from nothing."""
    for recent in _ALL_RECENT:
        recent.clear()
