"""The words that a lesson can set in bold to have them explained by a tap."""

from app.text.catalogue import words

# By the name of their entry in app.help.glossary.
_FORMS = {
    "residual": words("residual, residuals"),
    "sum": words("sum of squared residuals"),
    "best-line": words("best line, least-squares line, regression line"),
    "prediction": words("prediction, predictions"),
    "slope": words("slope"),
    "intercept": words("intercept"),
    "flat-line": words("flat line"),
    "r": words("correlation"),
    "r2": "r²",
    "sd": words("SD, SDs, standard deviation"),
    "outlier": words("outlier, outliers"),
    "population": words("population"),
    "estimate": words("estimate"),
    "se": words("standard error"),
    "s": "s",
    "df": words("degrees of freedom"),
    "null": words("null hypothesis"),
    "t": "t",
    "p": words("p value"),
    "interval": words("confidence interval"),
    "leverage": words("leverage"),
    "cooks": words("Cook’s distance"),
    "log": words("log, logs"),
    "simpson": words("Simpson’s paradox"),
}
TERM_FOR = {form.lower(): name for name, forms in _FORMS.items() for form in forms.split(", ")}
