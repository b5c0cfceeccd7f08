"""Confirm each finding about a built-in without importing the package.

    python benchmarks/confirm.py reports/latest/results.json

It runs the finding's standalone script, and sets what that prints against a second opinion:
mpmath at 60 digits, or an exact linear program for separation. It exits with 1 unless every
finding is confirmed. Run it with the releases of the libraries that the results were made with.
"""

import json
import math
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from mpmath import mp
from second_opinion import Model, logs, rows_of

ORDINARY_LOGIT = 15
COEF_TOLERANCE = {"newton": 0.01, "gradient": 0.1}
SE_TOLERANCE = {"newton": 5e-3, "gradient": 3e-2}
FORMULA_TOLERANCE = 1e-7
AT_THE_PROBE = ("probe_loglik", "score", "hessian")


class Unconfirmed(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Unconfirmed(otherwise)


def run(script: dict) -> tuple[dict[str, float], str]:
    """The numbers that it prints, by label, and its complaint if it fails."""
    require("equivalence" not in script["text"], "the script mentions the package")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "script").write_text(script["text"], encoding="utf-8")
        program = sys.executable if script["language"] == "python" else "Rscript"
        done = subprocess.run([program, "script"], cwd=folder, capture_output=True, text=True)
    words = {"true": 1, "false": 0, "na": math.nan}
    line = r"^(\w+)(?:\[.*\])?: (true|false|nan?|[-+]?(?:inf|\d[-+\d.e]*))\b"
    found = re.findall(line, done.stdout.lower(), re.MULTILINE)
    printed = {label: float(words.get(text, text)) for label, text in found}
    return printed, " ".join(done.stderr.split()) if done.returncode else ""


class Claim:
    def __init__(self, finding: dict, conventions: dict) -> None:
        require(finding["script"], "it has no script")
        self.finding, self.conventions, self.case = finding, conventions, finding["case"]
        self.rows = rows_of(self.case, finding["form"])
        self.model = Model(self.rows, self.case["link"])
        self.table = Model(rows_of(self.case, "grouped"), self.case["link"])
        [answer] = [one for one in finding["answers"] if one["form"] == finding["form"]]
        self.coef = [float(value) for value in answer["coef"] or ()]
        self.printed, self.error = run(finding["script"])

    def confirm(self) -> str:
        """The evidence in words. Raises `Unconfirmed` if there is none."""
        grade, said = self.finding["grade"], self.printed
        if grade == "refused" and self.finding["quantity"] != "converged":
            message = " ".join(self.finding["detail"].partition(": ")[2].split()[:4])
            require(message and message in self.error, "the script does not raise that error")
            return f"raises '{message} ...', {self._ordinary()}"
        require(not self.error, f"the script fails: {self.error[-200:]}")
        if grade == "refused":
            require(said["converged"] == 0, "the script reports convergence")
            return f"does not converge, {self._ordinary()}"
        if grade == "false alarm":
            require(said["separated"], "the script reports no separation")
            return f"reports separation, {self._ordinary()}"
        require(said["converged"] or self.finding["quantity"] in AT_THE_PROBE, "it owns up")
        if grade == "missed separation":
            require(not said.get("separated"), "the script reports separation")
            require(self.table.separated(), "no direction separates the rows")
            return "reports convergence, and an exact direction separates the rows"
        return self._coefficients() if self.finding["quantity"] == "coef" else self._number()

    def _ordinary(self) -> str:
        require(len(self.table.independent) == self.table.columns, "columns are aliased")
        logit = self.table.largest_logit(self.table.maximum)
        require(logit < ORDINARY_LOGIT, "the maximum has extreme probabilities")
        return f"and a maximum exists with every |logit| at most {float(logit):.2f}"

    def _own(self) -> list[float]:
        return [0 if math.isnan(value) else value for value in self.coef]

    def _coefficients(self) -> str:
        [j], got, best = self.finding["index"], self.printed["coef"], self.table.maximum
        require(close(got, self.coef[j], 1e-6), "the script gives another coefficient")
        if len(self.table.independent) == self.table.columns:
            require(close(self.printed["right"], best[j], 1e-9, 1e-25), "its right value is not")
        if sum(map(math.isfinite, self.coef)) < len(self.table.independent):
            return f"gives {self.coef}, and a maximum is {[float(value) for value in best]}"
        loss = self.table.kernel(best) - self.table.kernel(self._own())
        require(2 * loss > COEF_TOLERANCE[self.conventions["stopping"]] ** 2, "it is close enough")
        return f"gives {got:.7g} for {float(best[j]):.7g}, losing {mp.nstr(loss, 3)} in loglik"

    def _number(self) -> str:
        quantity = self.finding["quantity"]
        require(quantity in self.printed, "the script does not print it")
        at_probe = quantity in AT_THE_PROBE
        points = [self.case["probe"]] if at_probe else [self._own(), self.table.maximum]
        with mp.workdps(400 if at_probe else 60):  # Deep in a tail, the Hessian's terms cancel.
            got, rights = self.printed[quantity], [self._right(quantity, at) for at in points]
            noise = mp.sqrt(mp.eps)
        agreed = any(close(self.printed["right"], right, 1e-9, noise) for right in rights)
        require(agreed, f"the right value is {mp.nstr(rights[0], 10)}")
        solved = quantity in ("se", "cov")
        tolerance = SE_TOLERANCE[self.conventions["stopping"]] if solved else FORMULA_TOLERANCE
        require(not any(close(got, right, tolerance) for right in rights), "it is close enough")
        return f"gives {got:.10g} for {mp.nstr(mp.mpf(rights[0]), 10)}"

    def _right(self, quantity: str, coef: list) -> mp.mpf:
        model, rules, index = self.model, self.conventions, tuple(self.finding["index"])
        records = sum(row.trials for row in self.rows)
        counts = {"rows": len(self.rows), "rows with trials": len(model.rows), "trials": records}
        rank = len(self.table.independent)
        parameters = rank if rules["parameters"] == "rank" else model.columns
        saturated = model.saturated() if rules["deviance"] == "rows" else 0
        match quantity:
            case "loglik" | "probe_loglik" | "aic":
                require(rules["loglik"] != "relative", "a relative log-likelihood has no level")
                loglik = model.kernel(coef) + (model.log_c() if rules["loglik"] == "full" else 0)
                return 2 * (parameters - loglik) if quantity == "aic" else loglik
            case "deviance":
                return 2 * (saturated - model.kernel(coef))
            case "null_deviance":
                ones = rules["null_model"] == "intercept" or all(r.x[0] == 1 for r in self.rows)
                null = Model([row._replace(x=[1]) for row in self.table.rows], model.link)
                return 2 * (saturated - null.kernel(null.maximum if ones else [0]))
            case "pearson":
                return model.pearson(coef)
            case "df_resid":
                return counts[rules["df_resid"]] - parameters
            case "fitted":
                row = self.rows[index[0]]
                return mp.exp(logs(model.link, mp.fdot(row.x, coef) + row.offset)[0])
        score, observed, expected = self.table.derivatives(coef)
        information = {"observed": observed, "expected": expected}
        if quantity in AT_THE_PROBE:
            return score[index[0]] if quantity == "score" else -information[rules["hessian"]][index]
        cov = self.table.inverse(information[rules["information"]])
        if count := counts.get(rules["cov_factor"]):
            cov *= mp.mpf(count) / (count - model.columns)
        return cov[index] if quantity == "cov" else mp.sqrt(cov[index * 2])


def close(a: float, b: float, relative: float, absolute: float = 0) -> bool:
    both_nan = math.isnan(a) and math.isnan(b)
    return both_nan or math.isclose(a, b, rel_tol=relative, abs_tol=absolute)


def main(path: str) -> int:
    results = json.loads(Path(path).read_text(encoding="utf-8"))
    conventions = {one["name"]: one["conventions"] for one in results["implementations"]}
    confirmed = 0
    for finding in results["findings"]:
        name, form = finding["implementation"], finding["form"]
        try:
            verdict = Claim(finding, conventions[name][form]).confirm()
            confirmed += 1
        except (Unconfirmed, ArithmeticError) as error:
            verdict = f"NOT CONFIRMED: {error}"
        print(finding["id"], name, form, f"{finding['check']}:", verdict, flush=True)
    print(f"{confirmed} of {len(results['findings'])} findings confirmed")
    return confirmed < len(results["findings"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
