"""Games among friends and bots: creating one, invitations, notices, statistics, rematches and practice."""
