import httpx


def play_whole_game(url):
    """Plays a quick game against bots, always making the first legal move. Returns the finished Game."""
    with httpx.Client(base_url=url, timeout=30, trust_env=False) as http:
        game = http.post("/v1/games", json={"rules": {"preset": "quick"}}).raise_for_status().json()
        http.headers["Authorization"] = f"Bearer {game['tokens'][0]}"
        while game["status"] != "finished":
            you = game["you"]
            move = {"bid": you["legal_bids"][0]} if you["legal_bids"] else {"card": you["legal_cards"][0]}
            game = http.post(f"/v1/games/{game['id']}/moves", json=move).raise_for_status().json()
        return game
