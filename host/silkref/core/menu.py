"""Where the four buttons and the page are in a tree of choices."""

from collections.abc import Callable, Iterator

from silkref.core.choices import Choice, Group, MenuItem
from silkref.core.commands import Command


class Menu:
    """A place in a tree of choices, which the buttons and the page share. The table makes one for each prompt."""

    def __init__(
        self, items: tuple[MenuItem, ...] = (), *, offered: bool = False, browsing: bool = False, asking: bool = False
    ) -> None:
        self.asking = asking  # The items are those of the Ask button, and not the prompt's.
        self.browsing = browsing  # It is true once the buttons have moved on from where the prompt left them.
        self.is_asked_back = False  # The current item is what the players may have said.
        self._items = items
        self._path = [0] if offered else []  # It has an index for each level that has been entered.

    @property
    def items(self) -> tuple[MenuItem, ...]:
        return self._items

    @property
    def path(self) -> tuple[int, ...]:
        """The index of each group that has been entered, and then that of the current item."""
        return tuple(self._path)

    @property
    def current(self) -> MenuItem | None:
        """The item that was last spoken, and that Yes would take."""
        return self.level[self._path[-1]] if self._path else None

    @property
    def entered(self) -> list[Group]:
        """The groups that have been entered, the outermost first."""
        groups = []
        items = self._items
        for index in self._path[:-1]:
            group = items[index]
            assert isinstance(group, Group)
            groups.append(group)
            items = group.within
        return groups

    @property
    def level(self) -> tuple[MenuItem, ...]:
        """The items that Next steps through now."""
        entered = self.entered
        return entered[-1].within if entered else self._items

    def point_at(self, index: int) -> None:
        """Move to an item of this level, as a finger on the page does."""
        self._path[-1:] = [index]

    def ask_back(self, path: tuple[int, ...]) -> None:
        self._path = list(path)
        self.is_asked_back = True

    def renew(self, items: tuple[MenuItem, ...]) -> None:
        """Take the items as they are now, and stay at the same place in them as far as it still exists."""
        labels = [item.label for item in (*self.entered, self.current) if item]
        self._items = items
        self._path = []
        for label in labels:
            index = next((index for index, item in enumerate(items) if item.label == label), None)
            self._path.append(index or 0)
            if index is None or not isinstance(found := items[index], Group):
                return
            items = found.within

    def next(self) -> None:
        self.browsing = True
        self.is_asked_back = False
        if self._path:
            self._path[-1] = (self._path[-1] + 1) % len(self.level)
        elif self._items:
            self._path = [0]

    def take(self) -> Command | None:
        """Enter the current group, or return the current choice's command. Nothing is taken before it is spoken."""
        self.is_asked_back = False
        match self.current:
            case Choice(command):
                return command
            case Group():
                self.browsing = True
                self._path.append(0)
            case None:
                self.next()
        return None

    def turn_to(self, is_meant: Callable[[MenuItem], bool]) -> bool:
        """Move to the item that is meant, and return whether there is exactly one.

        Groups are searched too if they only shorten one long list.
        """
        paths = [[index] for index, item in enumerate(self.level) if is_meant(item)]
        leaves = list(_leaves(self.level))
        if not paths and len({leaf.label.name for _, leaf in leaves}) == 1:
            paths = [path for path, leaf in leaves if is_meant(leaf)]
        if len(paths) != 1:
            return False
        self._path[-1:] = paths[0]
        return True

    def leave_group(self) -> bool:
        """Go up one level, and return whether there was one to go up to."""
        if len(self._path) < 2 or self.is_asked_back:  # The players have not been through its groups.
            return False
        self._path.pop()
        return True


def _leaves(items: tuple[MenuItem, ...]) -> Iterator[tuple[list[int], Choice]]:
    for index, item in enumerate(items):
        if isinstance(item, Choice):
            yield [index], item
        else:
            for path, leaf in _leaves(item.within):
                yield [index, *path], leaf
