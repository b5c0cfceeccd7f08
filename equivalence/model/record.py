"""The base of everything that is saved as JSON."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Frozen and validated. Floats survive exactly; "NaN" and "Infinity" are saved as strings."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", ser_json_inf_nan="strings", defer_build=True
    )
