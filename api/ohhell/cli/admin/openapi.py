"""Print the API's OpenAPI document."""

import json
from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> None:
    from ohhell.web import openapi_document

    print(json.dumps(openapi_document(), indent=2))
