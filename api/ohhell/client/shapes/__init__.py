"""What the server answers, under the OpenAPI document's names. That document says what each field means.

Fields that a later release adds are skipped, and words such as a status are plain strings, since a later
release may add to those too.
"""
