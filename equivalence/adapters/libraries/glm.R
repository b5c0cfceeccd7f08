# R's glm, glm2 and speedglm, over the JSON-lines protocol.
# Usage: Rscript glm.R PACKAGE FUNCTION
#
# A finding's standalone script quotes lines of the two tables below, so keep one entry a line.

calls <- alist(
  individual = FITTER(y ~ TERMS, family = binomial(LINK), data = rows),
  grouped = FITTER(cbind(successes, trials - successes) ~ TERMS, family = binomial(LINK), data = rows),
  weighted = FITTER(y ~ TERMS, family = binomial(LINK), data = rows, weights = trials),
  proportion = FITTER(y ~ TERMS, family = binomial(LINK), data = rows, weights = trials)
)

# An entry named FUNCTION.field takes the place of the plain one. With an offset, glm also fits the
# null model, whose warning of extreme probabilities says nothing of the model's own.
outputs <- alist(
  converged = model$converged,
  separated = any(grepl("numerically 0 or 1", said)) && any(abs(fitted(model) - 0.5) > 0.5 - 1e-14),
  coef = coef(model),
  se = sqrt(diag(vcov(model))),
  cov = vcov(model),
  fitted = fitted(model),
  loglik = as.numeric(logLik(model)),
  deviance = deviance(model),
  null_deviance = model$null.deviance,
  pearson = sum(residuals(model, "pearson")^2),
  aic = AIC(model),
  df_resid = df.residual(model),
  speedglm.converged = model$convergence,
  speedglm.separated = NULL,
  speedglm.se = summary(model)$coefficients[, "Std. Error"],
  speedglm.cov = with(list(at = match(seq_along(coef(model)), model$ok)), vcov(model)[at, at, drop = FALSE]),
  speedglm.fitted = as.vector(predict(model, newdata = rows, type = "response")),
  speedglm.null_deviance = model$nulldev,
  speedglm.pearson = NULL,
  speedglm.df_resid = model$df
)

Sys.setenv(LANGUAGE = "en") # Warnings are recognised by their words.
package <- commandArgs(trailingOnly = TRUE)[1]
fitter <- commandArgs(trailingOnly = TRUE)[2]
suppressPackageStartupMessages(library(package, character.only = TRUE))

own <- startsWith(names(outputs), paste0(fitter, "."))
outputs[sub(".*[.]", "", names(outputs)[own])] <- outputs[own]
outputs <- outputs[!grepl(".", names(outputs), fixed = TRUE) & lengths(outputs) > 0]

# Below 1e-12, glm's rank tolerance, which is tied to epsilon, misses aliased columns.
tight <- if (fitter == "speedglm") list(set.default = list(acc = 1e-12)) else list(epsilon = 1e-12)

rows_of <- function(problem) {
  covariates <- if (problem$intercept) problem$X[, -1, drop = FALSE] else problem$X
  columns <- lapply(seq_len(ncol(covariates)), function(j) covariates[, j])
  names(columns) <- sprintf("x%d", seq_along(columns))
  list2DF(c(columns, Filter(length, problem[c("successes", "trials", "y", "offset")])))
}

call_for <- function(problem, rows) {
  terms <- c(
    if (problem$intercept) "1" else "0",
    grep("^x", names(rows), value = TRUE),
    if (!is.null(problem$offset)) "offset(offset)"
  )
  blanks <- list(
    FITTER = as.name(fitter), TERMS = str2lang(paste(terms, collapse = "+")), LINK = problem$link
  )
  call <- do.call(substitute, list(calls[[problem$form]], blanks))
  as.call(c(as.list(call), if (problem$tight) c(tight, maxit = 200)))
}

# Seventeen digits give back the same double.
as_json <- function(value, scalar = FALSE) {
  if (is.logical(value) && scalar) return(value)
  if (is.matrix(value)) return(lapply(seq_len(nrow(value)), function(i) as_json(value[i, ])))
  text <- sprintf(ifelse(is.finite(value), "%.17g", '"%f"'), as.double(value))
  structure(if (scalar) text else paste0("[", toString(text), "]"), class = "json")
}

answer <- function(problem) {
  said <- character()
  note <- function(warning) {
    said <<- c(said, conditionMessage(warning))
    invokeRestart("muffleWarning")
  }
  here <- environment()
  run <- function(code) tryCatch(withCallingHandlers(eval(code, here), warning = note), error = identity)

  set.seed(0) # speedglm samples the design to decide whether it is sparse.
  rows <- rows_of(problem)
  model <- run(call_for(problem, rows))
  if (inherits(model, "error")) return(list(error = conditionMessage(model), warnings = I(said)))

  values <- lapply(outputs, run)
  for (text in grep("null deviance did not converge", said, value = TRUE)) {
    values$null_deviance <- simpleError(text)
  }
  failed <- vapply(values, inherits, NA, "error")
  scalar <- !names(values) %in% c("coef", "se", "cov", "fitted")
  list(
    fit = Map(as_json, values[!failed], scalar[!failed]),
    failed = lapply(values[failed], conditionMessage),
    warnings = I(said)
  )
}

send <- function(message) {
  writeLines(jsonlite::toJSON(message, auto_unbox = TRUE, json_verbatim = TRUE))
  flush(stdout())
}

versions <- list(R = as.character(getRversion()))
if (package != "stats") versions[[package]] <- packageDescription(package)$Version
send(list(
  protocol = 1, forms = names(calls), links = c("logit", "probit", "cloglog"),
  offset = TRUE, tight = TRUE, versions = versions
))

input <- file("stdin", "r")
while (length(line <- readLines(input, 1))) {
  problem <- jsonlite::parse_json(line, simplifyVector = TRUE)
  send(c(id = problem$id, answer(problem)))
}
