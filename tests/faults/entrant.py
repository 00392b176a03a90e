"""An entrant to be killed: `python entrant.py URL TOKEN`. It keeps nothing but its token."""

import sys
import time

import httpx

url, token = sys.argv[1:]
print("Playing", flush=True)
moves, too_late = [], "stale_version" if "/arenas/" in url else None
with httpx.Client(headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False) as http:
    while True:
        time.sleep(0.02)  # so that the match lasts long enough to be disturbed
        try:
            response = http.post(url, json={"moves": moves, "limit": 4})
        except httpx.TransportError:
            continue
        if response.status_code == 503:
            continue
        answer = response.raise_for_status().json()
        # A move may come too late only where there is a clock.
        assert {result["code"] for result in answer["results"]} <= {None, too_late}, answer["results"]
        if answer["done"]:
            break
        moves = [
            {"game": game["id"], "version": game["version"], kind: legal[0]}
            for game in answer["turns"]
            for kind in ("bid", "card")
            if (legal := game["you"][f"legal_{kind}s"])
        ]
