"""Spark's GeneralizedLinearRegression with the binomial family, in local mode."""

import os
import tempfile

import numpy as np
import pyarrow as pa
import pyspark
from pyspark.ml.functions import array_to_vector
from pyspark.ml.regression import GeneralizedLinearRegression
from pyspark.sql import SparkSession
from pyspark.sql.functions import col

from equivalence.adapters.decorator import Implementation, implementation
from equivalence.adapters.libraries import Caught, Outputs, fitter
from equivalence.model.names import LINKS
from equivalence.model.problem import Problem


def adapter() -> Implementation:
    # The JVM's files go where the runner removes them, and its start counts as start-up.
    os.environ["SPARK_LOCAL_DIRS"] = scratch = tempfile.gettempdir()
    options = os.environ.get("JDK_JAVA_OPTIONS", "")
    os.environ["JDK_JAVA_OPTIONS"] = f'{options} "-Djava.io.tmpdir={scratch}" -XX:-UsePerfData'
    session()
    return implementation(
        forms=["individual", "weighted", "proportion"],
        links=LINKS,
        offset=True,
        tight=True,
        slow=True,
        versions={"pyspark": pyspark.__version__},
        df_resid="rows",
        parameters="columns",
    )(fitter(outputs))


def session() -> SparkSession:
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    builder = SparkSession.Builder().master("local[1]").config("spark.ui.enabled", False)
    return builder.config("spark.driver.host", "127.0.0.1").getOrCreate()


def outputs(problem: Problem, caught: Caught) -> Outputs:
    features = problem.X[:, 1:] if problem.intercept else problem.X
    shift = np.zeros(len(features)) if problem.offset is None else problem.offset
    x = pa.array(features.tolist(), pa.list_(pa.float64()))
    table = pa.table({"x": x, "label": problem.y, "trials": problem.trials, "offset": shift})
    # Rows that come through Arrow need no Python worker processes.
    frame = session().createDataFrame(table).withColumn("features", array_to_vector(col("x")))
    glm = GeneralizedLinearRegression(
        family="binomial", link=problem.link, fitIntercept=problem.intercept
    )
    if problem.form != "individual":
        glm.setWeightCol("trials")
    if problem.offset is not None:
        glm.setOffsetCol("offset")
    if problem.tight:
        glm.setTol(1e-11).setMaxIter(100)
    model = glm.fit(frame)
    summary = model.summary
    slopes = model.coefficients.toArray()
    return {
        "converged": lambda: summary.numIterations < glm.getMaxIter(),
        "coef": lambda: np.append(model.intercept, slopes) if problem.intercept else slopes,
        "se": lambda: (
            np.roll(summary.coefficientStandardErrors, 1)  # The intercept's comes last.
            if problem.intercept
            else summary.coefficientStandardErrors
        ),
        "fitted": lambda: [row.prediction for row in summary.predictions.collect()],
        "loglik": lambda: summary.rank - summary.aic / 2,
        "deviance": lambda: summary.deviance,
        "null_deviance": lambda: summary.nullDeviance,
        "pearson": lambda: sum(row[0] ** 2 for row in summary.residuals("pearson").collect()),
        "aic": lambda: summary.aic,
        "df_resid": lambda: summary.residualDegreeOfFreedom,
    }
