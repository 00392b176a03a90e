"""The commands that run the server and look after its database."""
