"""The words that a lesson can set in bold to have them explained by a tap."""

from app.text.catalogue import phrase, translated

# By the name of their entry in app.help.glossary. Each is a list of forms, and ends in a comma
# to tell it from a label with the same words.
_FORMS = {
    "residual": phrase("residual, residuals,"),
    "sum": phrase("sum of squared residuals,"),
    "best-line": phrase("best line, least-squares line, regression line,"),
    "prediction": phrase("prediction, predictions,"),
    "slope": phrase("slope,"),
    "intercept": phrase("intercept,"),
    "flat-line": phrase("flat line,"),
    "r": phrase("correlation,"),
    "r2": "r²",
    "sd": phrase("SD, SDs, standard deviation,"),
    "outlier": phrase("outlier, outliers,"),
    "population": phrase("population,"),
    "estimate": phrase("estimate,"),
    "se": phrase("standard error,"),
    "s": "s",
    "df": phrase("degrees of freedom,"),
    "null": phrase("null hypothesis,"),
    "t": "t",
    "p": phrase("p value,"),
    "interval": phrase("confidence interval,"),
    "leverage": phrase("leverage,"),
    "cooks": phrase("Cook’s distance,"),
    "log": phrase("log, logs,"),
    "simpson": phrase("Simpson’s paradox,"),
}
# A teacher's lesson may be in English on a page that is not.
TERM_FOR = {
    form.strip().lower(): name
    for name, forms in _FORMS.items()
    for form in f"{forms},{translated(forms)}".split(",")
    if form.strip()
}
