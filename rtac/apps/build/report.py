"""A build's report, as one HTML page that needs no other file."""

from pathlib import Path

import jinja2

from rtac.apps.build.search.insights import Insights
from rtac.apps.build.search.journal import Journal
from rtac.apps.build.summary import Summary, figure


def report_html(summary: Summary, journal: Journal) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["figure"] = figure
    insights = Insights(journal).sentences()
    page = environment.get_template("report.html")
    return page.render(summary=summary, journal=journal, insights=insights)
