"""Games among strangers: what nobody may do at one, creating one, and the lobby that finds one."""
