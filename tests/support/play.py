from tests.support.api import Api


def play_whole_game(url):
    """Plays a quick game against bots, always making the first legal move. Returns the finished Game."""
    with Api(url) as api:
        return api.new_game(level="hard").play()
