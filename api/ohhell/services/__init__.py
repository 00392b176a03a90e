"""What can be done: tables, the Daily, players, matches, advice. Transactions begin here."""
