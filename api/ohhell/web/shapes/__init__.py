"""What routes answer. Each shape is a schema for the OpenAPI document beside the function that makes it.

Those functions list what a viewer may see; none starts from a whole game and takes things away. Tests check
every response against its schema.
"""
