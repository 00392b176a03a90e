from marshmallow import fields

from ohhell.web.fields import doc
from ohhell.web.schemas import ResponseSchema


class HealthSchema(ResponseSchema):
    status = fields.String(metadata=doc("`ok`"))
