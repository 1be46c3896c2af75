"""Labs whose host is also an Outlet."""

from tests.fake_host import Driver, FakeOutlet


def opened(fragment="", **outlet):
    return Driver(fragment, host=FakeOutlet(**outlet))


def with_rows(count, header="hours,score", fragment="", **outlet):
    """A lab on a student's own table, whose numbers pack badly."""
    rows = (f"{k * 7919 % 10007 / 10},{k * k % 9973 / 100 - 40:.2f}" for k in range(1, count + 1))
    return opened(fragment, **outlet).act("paste", "\n".join((header, *rows)))
