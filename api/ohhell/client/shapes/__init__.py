"""Response bodies, named as in the OpenAPI document, which says what each field means.

Fields that a later release adds are skipped, and words such as a status are plain strings, since a later
release may add to those too.
"""
