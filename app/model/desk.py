"""All that the debugger's panels show at one event, as plain data. A host's panels and its guests' draw the same."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Text = Annotated[str, Field(max_length=5000)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Share = Annotated[float, Field(ge=0, le=1)]
MOST_NODES = 2000


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Node(Data):
    """A quantity of the working, in TeX."""

    head: Text  # its symbol, its rule and its value
    sums: Annotated[list[Text], Field(max_length=12)] = []  # the same with numbers, for each of its parts
    meaning: Text = ""
    inputs: Annotated[list[Count], Field(max_length=100)] = []  # earlier nodes


class Row(Data):
    """A line of a list, which leads to an event."""

    text: Text
    current: bool = False
    event: Count = 0
    remark: Text = ""
    tone: Literal["", "a", "b", "good", "best"] = ""
    span: tuple[Share, Share] | None = None  # of a bar


Rows = Annotated[list[Row], Field(max_length=2000)]


class Chart(Data):
    title: Text
    rows: Rows = []
    line: Share | None = None  # across the bars
    note: Text = ""
    residuals: Annotated[list[Annotated[float, Field(gt=0, le=1e30)]], Field(max_length=5000)] = []
    now: Count = 0  # among those


class CodeLine(Data):
    indent: Annotated[int, Field(ge=0, le=200)]  # in spaces
    text: Text
    role: Literal["marked", "prose", "heading", "code"]


class Desk(Data):
    step: Count = 0
    place: Text = ""  # "Event 3 of 40"
    stages: Annotated[list[Text], Field(max_length=20)] = []
    stage: Text = ""
    sentence: Text = ""
    note: Text = ""
    heading: Text = ""
    formula: Text = ""  # where there is no working
    nodes: Annotated[list[Node], Field(max_length=MOST_NODES)] = []
    sections: Annotated[list[tuple[Text, Annotated[list[Count], Field(max_length=200)]]], Field(max_length=20)] = []
    charts: Annotated[list[Chart], Field(max_length=4)] = []
    file: Text = ""
    code: Annotated[list[CodeLine], Field(max_length=400)] = []
    outline: Rows = []  # near the present event
