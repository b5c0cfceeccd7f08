<?xml version="1.0" encoding="utf-8"?>
<testsuites name="glm-equivalence" time="113.923" tests="351" failures="128" errors="0" skipped="89">
  <testsuite name="statsmodels" tests="27" failures="20" errors="0" skipped="0">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="statsmodels" name="answer">
      <failure type="refused" message="the grouped fit raises an error on an ordinary problem">statsmodels: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    -2.220446e-16
  1          1       2               proportion  0
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 45 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels

statsmodels: the grouped fit does not converge on an ordinary problem
  x  offset  successes  trials        slope  grouped     2.18476e+14 (not converged)
  0     2.8          1       2               individual  1803289
  0    -2.5          1       3               weighted    -1.09238e+14 (not converged)
  1       2          1       2               proportion  2.18476e+14 (not converged)
                                             certified   -1.843802
  with: probit link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 1 case (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/fcc62b9818.json statsmodels</failure>
      <system-out>19 refused, 21 flagged, 53 not run, 1,391 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">statsmodels: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  20.56607
  0          1       2               grouped     20.56607 (reports separation)
  1          1       1               weighted    20.56607
                                     proportion  20.56607 (reports separation)
                                     certified   no finite maximum (quasi-complete separation)
  seen: in 46 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation; it also breaks forms, split, zero_weights, swap
  replay: equivalence replay reports/survey/cases/53cf9a97a3.json statsmodels

statsmodels: the grouped fit reports separation, though a finite maximum exists
  x  successes  trials        slope  grouped     0 (reports separation)
  0          1       2               individual  -2.220446e-16
  1          1       2               weighted    -2.220446e-16
                                     proportion  0 (reports separation)
                                     certified   0
  seen: in 33 cases (grouped, proportion)
  contract: clause 2 (separation), graded false alarm; it also breaks forms, merge
  replay: equivalence replay reports/survey/cases/7561936695.json statsmodels</failure>
      <system-out>89 missed separation, 64 false alarm, 30 flagged, 1,208 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="coef">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">statsmodels: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     -1.436653e+15
  0          2       4               weighted    -1.42278e+15
  2          1    6251               proportion  -1.436653e+15
  5          1     251               certified   -2.770703
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/5bdca460a7.json statsmodels

statsmodels: the grouped fit is wrong, and the library reports convergence
         x1     x2  successes  trials        x2  grouped     -1.339265e-24 (reports separation)
          0      0          1       2            individual  -1.339254e-24
  130000000      0          1       2            weighted    -1.339254e-24
  130000000  1e-07          1       3            proportion  -1.339265e-24 (reports separation)
                                                 certified   -6931472
  the coefficients are 0.371 standard errors from the maximum
  with: badly scaled columns
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 3 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 380 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale
  replay: equivalence replay reports/survey/cases/629991827c.json statsmodels

statsmodels: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -0.7303806
   0        300     400               individual  -0.7303806
   1        200     800               weighted    -0.7303806
  12          1       1               proportion  -0.7303806
                                      certified   -0.7162306
  the coefficients are 0.181 standard errors from the maximum
  with: probit link, extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 1 case (individual, grouped, weighted, proportion)
  worst: cases/07d24f9a29.json, at 120 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/c7ce7684be.json statsmodels</failure>
      <system-out>31 wrong, 1,161 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="se">
      <system-out>4 imprecise, 25 inconclusive, 1,132 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="cov">
      <system-out>4 imprecise, 25 inconclusive, 1,132 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="loglik">
      <failure type="wrong" message="the log-likelihood is wrong">statsmodels: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.8399  certified -420.7186
   0         55     225                grouped     -51.35327  certified -51.23192
   1        340     450                weighted    -420.8399  certified -420.7186
  25          0       1
  with: extreme probabilities
  seen: in 19 cases (individual, grouped, weighted, proportion)
  worst: cases/96edb65267.json, at 9.33e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, probe_loglik, forms
  replay: equivalence replay reports/survey/cases/1025be397a.json statsmodels</failure>
      <system-out>7 wrong, 851 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="deviance">
      <failure type="wrong" message="the deviance is wrong">statsmodels: the deviance is wrong
   x  successes  trials        deviance  individual  841.6799  certified 841.4372
   0         55     225                  grouped     90.87868  certified 90.63597
   1        340     450                  weighted    841.6799  certified 841.4372
  25          0       1                  proportion  90.87868  certified 90.63597
  with: extreme probabilities
  seen: in 3 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.37e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong
  replay: equivalence replay reports/survey/cases/1025be397a.json statsmodels</failure>
      <system-out>10 wrong, 1,151 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="null_deviance">
      <failure type="wrong" message="the null deviance is wrong">statsmodels: the null deviance is wrong
  x  offset  successes  trials        null_deviance  individual  184.2068  certified 6.415651
  1     6.9          1       2                       grouped     178.6616  certified 0.8704738
  2       5          1       2                       weighted    184.2068  certified 6.415651
                                                     proportion  178.6616  certified 0.8704738
  with: an offset
  seen: in 3 cases (individual, grouped, weighted, proportion)
  worst: cases/28a89d9794.json, at 1.31e+08 times the error allowed
  contract: clause 9 (null_deviance), graded wrong
  replay: equivalence replay reports/survey/cases/6cceeebb02.json statsmodels</failure>
      <system-out>12 wrong, 4 inconclusive, 1,145 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="pearson">
      <failure type="wrong" message="the Pearson statistic is wrong">statsmodels: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411906e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411906e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json statsmodels</failure>
      <system-out>3 wrong, 3 inconclusive, 1,155 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="aic">
      <failure type="wrong" message="the log-likelihood is wrong">statsmodels: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.8399  certified -420.7186
   0         55     225                grouped     -51.35327  certified -51.23192
   1        340     450                weighted    -420.8399  certified -420.7186
  25          0       1
  with: extreme probabilities
  seen: in 19 cases (individual, grouped, weighted, proportion)
  worst: cases/96edb65267.json, at 9.33e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, probe_loglik, forms
  replay: equivalence replay reports/survey/cases/1025be397a.json statsmodels

statsmodels: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels

statsmodels: the weighted count of residual degrees of freedom is wrong
  x  successes  trials
  0          0       0
  1          1       2
  df_resid  weighted    0
            individual  1
            grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
            proportion  inconclusive
            certified   1
  with: aliased columns, zero-weight rows
  seen: in 1 case (weighted, proportion)
  worst: cases/f2b96a1c05.json, at 8.97e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms
  replay: equivalence replay reports/survey/cases/52ac32118e.json statsmodels</failure>
      <system-out>15 wrong, 1,146 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="df_resid">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong">statsmodels: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels

statsmodels: the weighted count of residual degrees of freedom is wrong
  x  successes  trials
  0          0       0
  1          1       2
  df_resid  weighted    0
            individual  1
            grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
            proportion  inconclusive
            certified   1
  with: aliased columns, zero-weight rows
  seen: in 1 case (weighted, proportion)
  worst: cases/f2b96a1c05.json, at 8.97e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms
  replay: equivalence replay reports/survey/cases/52ac32118e.json statsmodels</failure>
      <system-out>7 wrong, 1 inconclusive, 1,153 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="probe_loglik">
      <failure type="wrong" message="the log-likelihood is wrong">statsmodels: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.8399  certified -420.7186
   0         55     225                grouped     -51.35327  certified -51.23192
   1        340     450                weighted    -420.8399  certified -420.7186
  25          0       1
  with: extreme probabilities
  seen: in 19 cases (individual, grouped, weighted, proportion)
  worst: cases/96edb65267.json, at 9.33e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, probe_loglik, forms
  replay: equivalence replay reports/survey/cases/1025be397a.json statsmodels</failure>
      <system-out>67 wrong, 1,279 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="score">
      <failure type="wrong" message="the score is wrong">statsmodels: the score is wrong
    x  successes  trials        score(slope)  individual  12.36822
  0.5          1       2                      grouped     12.36822
    1          1       2                      weighted    12.36822
                                              proportion  12.36822
                                              certified   44.55695
  with: probit link, extreme probabilities
  probe: 2, -38
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/8177d46246.json, at 7.71e+06 times the error allowed
  contract: clause 14 (score), graded wrong
  replay: equivalence replay reports/survey/cases/9b79d15582.json statsmodels

statsmodels: the score is wrong
    x  successes  trials        score(slope)  individual  -42.13487
  0.5          1       2                      grouped     -42.13487
    1          1       2                      weighted    -42.13487
                                              proportion  -42.13487
                                              certified   -60.68937
  with: cloglog link, extreme probabilities
  probe: 1, 3
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/8d8dd12cbd.json, at 3.11e+06 times the error allowed
  contract: clause 14 (score), graded wrong
  replay: equivalence replay reports/survey/cases/26aeb69dc9.json statsmodels</failure>
      <system-out>24 wrong, 1,390 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="hessian">
      <failure type="wrong" message="the Hessian is wrong">statsmodels: the Hessian is wrong
   x  successes  trials        hessian(intercept, slope)  individual  -1.325344e+12
  -1          1       2                                   grouped     -1.325344e+12
   0          1       2                                   weighted    -1.325344e+12
                                                          proportion  -1.325344e+12
                                                          certified   3.8575e-22
  with: extreme probabilities
  probe: -25, 25
  seen: in 7 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong
  replay: equivalence replay reports/survey/cases/e8139baf2e.json statsmodels

statsmodels: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 245 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels

statsmodels: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels</failure>
      <system-out>233 wrong, 1,181 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="forms">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">statsmodels: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     -1.436653e+15
  0          2       4               weighted    -1.42278e+15
  2          1    6251               proportion  -1.436653e+15
  5          1     251               certified   -2.770703
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/5bdca460a7.json statsmodels

statsmodels: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.8399  certified -420.7186
   0         55     225                grouped     -51.35327  certified -51.23192
   1        340     450                weighted    -420.8399  certified -420.7186
  25          0       1
  with: extreme probabilities
  seen: in 19 cases (individual, grouped, weighted, proportion)
  worst: cases/96edb65267.json, at 9.33e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, probe_loglik, forms
  replay: equivalence replay reports/survey/cases/1025be397a.json statsmodels

statsmodels: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels

statsmodels: the weighted count of residual degrees of freedom is wrong
  x  successes  trials
  0          0       0
  1          1       2
  df_resid  weighted    0
            individual  1
            grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
            proportion  inconclusive
            certified   1
  with: aliased columns, zero-weight rows
  seen: in 1 case (weighted, proportion)
  worst: cases/f2b96a1c05.json, at 8.97e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms
  replay: equivalence replay reports/survey/cases/52ac32118e.json statsmodels

statsmodels: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 245 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels

statsmodels: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels

statsmodels: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  20.56607
  0          1       2               grouped     20.56607 (reports separation)
  1          1       1               weighted    20.56607
                                     proportion  20.56607 (reports separation)
                                     certified   no finite maximum (quasi-complete separation)
  seen: in 46 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation; it also breaks forms, split, zero_weights, swap
  replay: equivalence replay reports/survey/cases/53cf9a97a3.json statsmodels

statsmodels: the grouped fit reports separation, though a finite maximum exists
  x  successes  trials        slope  grouped     0 (reports separation)
  0          1       2               individual  -2.220446e-16
  1          1       2               weighted    -2.220446e-16
                                     proportion  0 (reports separation)
                                     certified   0
  seen: in 33 cases (grouped, proportion)
  contract: clause 2 (separation), graded false alarm; it also breaks forms, merge
  replay: equivalence replay reports/survey/cases/7561936695.json statsmodels

statsmodels: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    -2.220446e-16
  1          1       2               proportion  0
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 45 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels</failure>
      <system-out>195 wrong, 57 missed separation, 64 false alarm, 15 refused, 1,067 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="shuffle">
      <system-out>6 flagged, 5 inconclusive, 149 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="split">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">statsmodels: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     -1.436653e+15
  0          2       4               weighted    -1.42278e+15
  2          1    6251               proportion  -1.436653e+15
  5          1     251               certified   -2.770703
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/5bdca460a7.json statsmodels

statsmodels: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels

statsmodels: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 245 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels

statsmodels: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  20.56607
  0          1       2               grouped     20.56607 (reports separation)
  1          1       1               weighted    20.56607
                                     proportion  20.56607 (reports separation)
                                     certified   no finite maximum (quasi-complete separation)
  seen: in 46 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation; it also breaks forms, split, zero_weights, swap
  replay: equivalence replay reports/survey/cases/53cf9a97a3.json statsmodels</failure>
      <system-out>33 wrong, 5 missed separation, 2 flagged, 5 inconclusive, 110 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="merge">
      <failure type="false alarm" message="the grouped fit reports separation, though a finite maximum exists">statsmodels: the grouped fit reports separation, though a finite maximum exists
  x  successes  trials        slope  grouped     0 (reports separation)
  0          1       2               individual  -2.220446e-16
  1          1       2               weighted    -2.220446e-16
                                     proportion  0 (reports separation)
                                     certified   0
  seen: in 33 cases (grouped, proportion)
  contract: clause 2 (separation), graded false alarm; it also breaks forms, merge
  replay: equivalence replay reports/survey/cases/7561936695.json statsmodels</failure>
      <system-out>1 false alarm, 1 flagged, 17 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="zero_weights">
      <failure type="wrong" message="the weighted Hessian is not finite">statsmodels: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 245 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels

statsmodels: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels

statsmodels: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  20.56607
  0          1       2               grouped     20.56607 (reports separation)
  1          1       1               weighted    20.56607
                                     proportion  20.56607 (reports separation)
                                     certified   no finite maximum (quasi-complete separation)
  seen: in 46 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation; it also breaks forms, split, zero_weights, swap
  replay: equivalence replay reports/survey/cases/53cf9a97a3.json statsmodels

statsmodels: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    -2.220446e-16
  1          1       2               proportion  0
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 45 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels</failure>
      <system-out>78 wrong, 2 missed separation, 30 refused, 19 flagged, 3 inconclusive, 29 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="swap">
      <failure type="wrong" message="the Pearson statistic is wrong">statsmodels: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411906e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411906e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json statsmodels

statsmodels: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  20.56607
  0          1       2               grouped     20.56607 (reports separation)
  1          1       1               weighted    20.56607
                                     proportion  20.56607 (reports separation)
                                     certified   no finite maximum (quasi-complete separation)
  seen: in 46 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation; it also breaks forms, split, zero_weights, swap
  replay: equivalence replay reports/survey/cases/53cf9a97a3.json statsmodels</failure>
      <system-out>1 wrong, 1 missed separation, 3 flagged, 1 imprecise, 5 inconclusive, 134 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="rescale">
      <failure type="wrong" message="the grouped fit is wrong, and the library reports convergence">statsmodels: the grouped fit is wrong, and the library reports convergence
         x1     x2  successes  trials        x2  grouped     -1.339265e-24 (reports separation)
          0      0          1       2            individual  -1.339254e-24
  130000000      0          1       2            weighted    -1.339254e-24
  130000000  1e-07          1       3            proportion  -1.339265e-24 (reports separation)
                                                 certified   -6931472
  the coefficients are 0.371 standard errors from the maximum
  with: badly scaled columns
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 3 cases (individual, grouped, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 380 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale
  replay: equivalence replay reports/survey/cases/629991827c.json statsmodels</failure>
      <system-out>2 wrong, 9 flagged, 4 inconclusive, 142 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="shift">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem once a covariate is shifted">statsmodels: the weighted fit does not converge on an ordinary problem once a covariate is shifted
     x1         x2  successes  trials        x2  weighted    -3.478336e-08 (not converged)
      0  -32554432          3      14            individual  -3.485919e-08 (not converged)
  1e-06  -35554432          4      11            grouped     -3.481813e-08 (not converged)
  5e-06  -34554432         14      16            proportion  -3.481813e-08 (not converged)
                                                 certified   -3.485714e-08
  with: badly scaled columns
  cause: a loose default, since tight solver settings give the right answer
  made from: cases/20f6f238f0.json
  contract: clause 23 (shift), graded refused
  replay: equivalence replay reports/survey/cases/20f6f238f0.json statsmodels</failure>
      <system-out>1 refused, 4 flagged, 7 inconclusive, 126 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="offset">
      <system-out>7 flagged, 5 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="multiply">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">statsmodels: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     -1.436653e+15
  0          2       4               weighted    -1.42278e+15
  2          1    6251               proportion  -1.436653e+15
  5          1     251               certified   -2.770703
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/5bdca460a7.json statsmodels</failure>
      <system-out>1 wrong, 8 flagged, 4 inconclusive, 4 not run, 138 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="fitted">
      <system-out>1,161 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="refit">
      <system-out>6 flagged, 4 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="statsmodels" name="inputs">
      <system-out>1,414 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="statsmodels-newton" tests="27" failures="13" errors="0" skipped="0">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="statsmodels-newton" name="answer">
      <failure type="refused" message="the grouped fit raises an error on an ordinary problem">statsmodels-newton: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    NaN
  1          1       2               proportion  NaN
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 46 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit finds the maximum of an ordinary problem, but reports no convergence
      x  successes  trials        slope  grouped     69314556.2 (not converged)
      0          1       2               individual  69314676.8 (not converged)
  2e-08          4       5               weighted    69314676.8 (not converged)
                                         proportion  69314556.2 (not converged)
                                         certified   69314718.1
  with: badly scaled columns
  seen: in 8 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, rescale
  replay: equivalence replay reports/survey/cases/d8408f8638.json statsmodels-newton

statsmodels-newton: the grouped fit does not converge on an ordinary problem
         x1     x2  successes  trials        x2  grouped     -11105.57 (not converged)
          0      0          1       2            individual  -4165.887 (not converged)
  130000000      0          1       2            weighted    -5554.17 (not converged)
  130000000  1e-07          1       4            proportion  -11105.57 (not converged)
                                                 certified   -1.098612e+07
  with: badly scaled columns
  cause: a loose default, since tight solver settings give the right answer
  seen: in 3 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks rescale
  replay: equivalence replay reports/survey/cases/f4c16002e2.json statsmodels-newton</failure>
      <system-out>45 refused, 63 flagged, 53 not run, 1,323 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">statsmodels-newton: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  NaN
  1          0       1               grouped     NaN
  2          1       1               weighted    NaN
  3          1       1               proportion  NaN
                                     certified   no finite maximum (complete separation)
  seen: in 50 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/c01314a0f2.json statsmodels-newton

statsmodels-newton: the grouped fit reports separation, though a finite maximum exists
  x  successes  trials        slope  grouped     0 (reports separation)
  0          1       2               individual  -2.220446e-16
  1          1       2               weighted    -2.220446e-16
                                     proportion  0 (reports separation)
                                     certified   0
  seen: in 17 cases (grouped, proportion)
  contract: clause 2 (separation), graded false alarm; it also breaks forms
  replay: equivalence replay reports/survey/cases/7561936695.json statsmodels-newton</failure>
      <system-out>84 missed separation, 34 false alarm, 115 flagged, 1,090 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="coef">
      <failure type="wrong" message="the weighted fit is not finite, and the library reports convergence">statsmodels-newton: the weighted fit is not finite, and the library reports convergence
  x  successes  trials
  0          1       2
  0          0       0
  1          1       2
  slope  weighted    NaN
         individual  -2.220446e-16
         grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
         proportion  NaN
         certified   0
  with: zero-weight rows
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 171 cases (weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit is not finite, and the library reports convergence
     x  successes  trials        slope  grouped     NaN
     0          1       2               individual  NaN
     1          2       3               weighted    NaN
  1000          1       1               proportion  NaN
                                        certified   0.6931472
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 31 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-newton

statsmodels-newton: the grouped fit is wrong, and the library reports convergence
       x  successes  trials        slope  grouped     0.009616792
  -10000          0       1               individual  0.009614864
      -2          1       3               weighted    NaN
       2          1       2               proportion  0.009616792
                                          certified   0.1732868
  the coefficients are 0.35 standard errors from the maximum
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/07087d64ce.json, at 1.47e+04 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/c40c5c7d3e.json statsmodels-newton</failure>
      <system-out>175 wrong, 5 inconclusive, 944 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="se">
      <system-out>8 inconclusive, 936 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="cov">
      <system-out>8 inconclusive, 936 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="loglik">
      <system-out>681 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="deviance">
      <system-out>944 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="null_deviance">
      <failure type="wrong" message="the null deviance is wrong">statsmodels-newton: the null deviance is wrong
  x  offset  successes  trials        null_deviance  individual  184.2068  certified 6.415651
  1     6.9          1       2                       grouped     178.6616  certified 0.8704738
  2       5          1       2                       weighted    184.2068  certified 6.415651
                                                     proportion  178.6616  certified 0.8704738
  with: an offset
  seen: in 3 cases (individual, grouped, weighted, proportion)
  worst: cases/28a89d9794.json, at 1.31e+08 times the error allowed
  contract: clause 9 (null_deviance), graded wrong
  replay: equivalence replay reports/survey/cases/6cceeebb02.json statsmodels-newton</failure>
      <system-out>12 wrong, 3 inconclusive, 929 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="pearson">
      <system-out>944 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="aic">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong">statsmodels-newton: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split, rescale
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels-newton</failure>
      <system-out>2 wrong, 942 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="df_resid">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong">statsmodels-newton: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split, rescale
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels-newton</failure>
      <system-out>2 wrong, 942 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="probe_loglik">
      <failure type="wrong" message="the log-likelihood at the probe is wrong">statsmodels-newton: the log-likelihood at the probe is wrong
  x  successes  trials        probe_loglik  individual  -92.1034   certified -600
  0          1       2                      grouped     -90.71711  certified -598.6137
  1          1       2                      weighted    -92.1034   certified -600
                                            proportion  -91.13715  certified -599.0337
  with: extreme probabilities
  probe: 200, 200
  seen: in 16 cases (individual, grouped, weighted, proportion)
  worst: cases/96edb65267.json, at 9.33e+06 times the error allowed
  contract: clause 13 (probe_loglik), graded wrong
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels-newton</failure>
      <system-out>64 wrong, 1,217 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="score">
      <failure type="wrong" message="the score is wrong">statsmodels-newton: the score is wrong
    x  successes  trials        score(slope)  individual  -42.13487
  0.5          1       2                      grouped     -42.13487
    1          1       2                      weighted    -42.13487
                                              proportion  -42.13487
                                              certified   -60.68937
  with: cloglog link, extreme probabilities
  probe: 1, 3
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/8d8dd12cbd.json, at 3.11e+06 times the error allowed
  contract: clause 14 (score), graded wrong
  replay: equivalence replay reports/survey/cases/26aeb69dc9.json statsmodels-newton

statsmodels-newton: the score is wrong
    x  successes  trials        score(slope)  individual  12.36822
  0.5          1       2                      grouped     12.36822
    1          1       2                      weighted    12.36822
                                              proportion  12.36822
                                              certified   44.55695
  with: probit link, extreme probabilities
  probe: 2, -38
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/8177d46246.json, at 7.71e+06 times the error allowed
  contract: clause 14 (score), graded wrong
  replay: equivalence replay reports/survey/cases/9b79d15582.json statsmodels-newton</failure>
      <system-out>24 wrong, 1,355 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="hessian">
      <failure type="wrong" message="the Hessian is wrong">statsmodels-newton: the Hessian is wrong
   x  successes  trials        hessian(intercept, slope)  individual  -1.325344e+12
  -1          1       2                                   grouped     -1.325344e+12
   0          1       2                                   weighted    -1.325344e+12
                                                          proportion  -1.325344e+12
                                                          certified   3.8575e-22
  with: extreme probabilities
  probe: -25, 25
  seen: in 7 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong
  replay: equivalence replay reports/survey/cases/e8139baf2e.json statsmodels-newton

statsmodels-newton: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 235 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels-newton

statsmodels-newton: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels-newton</failure>
      <system-out>233 wrong, 1,146 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="forms">
      <failure type="wrong" message="the weighted fit is not finite, and the library reports convergence">statsmodels-newton: the weighted fit is not finite, and the library reports convergence
  x  successes  trials
  0          1       2
  0          0       0
  1          1       2
  slope  weighted    NaN
         individual  -2.220446e-16
         grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
         proportion  NaN
         certified   0
  with: zero-weight rows
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 171 cases (weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit is not finite, and the library reports convergence
     x  successes  trials        slope  grouped     NaN
     0          1       2               individual  NaN
     1          2       3               weighted    NaN
  1000          1       1               proportion  NaN
                                        certified   0.6931472
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 31 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-newton

statsmodels-newton: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split, rescale
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels-newton

statsmodels-newton: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 235 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels-newton

statsmodels-newton: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels-newton

statsmodels-newton: the grouped fit reports separation, though a finite maximum exists
  x  successes  trials        slope  grouped     0 (reports separation)
  0          1       2               individual  -2.220446e-16
  1          1       2               weighted    -2.220446e-16
                                     proportion  0 (reports separation)
                                     certified   0
  seen: in 17 cases (grouped, proportion)
  contract: clause 2 (separation), graded false alarm; it also breaks forms
  replay: equivalence replay reports/survey/cases/7561936695.json statsmodels-newton

statsmodels-newton: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    NaN
  1          1       2               proportion  NaN
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 46 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit finds the maximum of an ordinary problem, but reports no convergence
      x  successes  trials        slope  grouped     69314556.2 (not converged)
      0          1       2               individual  69314676.8 (not converged)
  2e-08          4       5               weighted    69314676.8 (not converged)
                                         proportion  69314556.2 (not converged)
                                         certified   69314718.1
  with: badly scaled columns
  seen: in 8 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, rescale
  replay: equivalence replay reports/survey/cases/d8408f8638.json statsmodels-newton</failure>
      <system-out>288 wrong, 34 false alarm, 21 refused, 908 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="shuffle">
      <system-out>1 flagged, 1 inconclusive, 122 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="split">
      <failure type="wrong" message="the weighted fit is not finite, and the library reports convergence">statsmodels-newton: the weighted fit is not finite, and the library reports convergence
  x  successes  trials
  0          1       2
  0          0       0
  1          1       2
  slope  weighted    NaN
         individual  -2.220446e-16
         grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
         proportion  NaN
         certified   0
  with: zero-weight rows
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 171 cases (weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit is not finite, and the library reports convergence
     x  successes  trials        slope  grouped     NaN
     0          1       2               individual  NaN
     1          2       3               weighted    NaN
  1000          1       1               proportion  NaN
                                        certified   0.6931472
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 31 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-newton

statsmodels-newton: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split, rescale
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels-newton

statsmodels-newton: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 235 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels-newton</failure>
      <system-out>56 wrong, 87 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="merge">
      <system-out>17 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="zero_weights">
      <failure type="wrong" message="the weighted fit is not finite, and the library reports convergence">statsmodels-newton: the weighted fit is not finite, and the library reports convergence
  x  successes  trials
  0          1       2
  0          0       0
  1          1       2
  slope  weighted    NaN
         individual  -2.220446e-16
         grouped     ValueError: The first guess on the deviance function returned a nan.  This could be a boundary  problem and should be reported.
         proportion  NaN
         certified   0
  with: zero-weight rows
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 171 cases (weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton

statsmodels-newton: the grouped fit is not finite, and the library reports convergence
     x  successes  trials        slope  grouped     NaN
     0          1       2               individual  NaN
     1          2       3               weighted    NaN
  1000          1       1               proportion  NaN
                                        certified   0.6931472
  with: extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 31 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-newton

statsmodels-newton: the weighted Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  weighted    NaN
  0          1       1                                       individual  -0.5
  1          0       1                                       grouped     -0.5
                                                             proportion  -0.5
                                                             certified   -0.5
  with: zero-weight rows
  probe: 0, 0
  seen: in 235 cases (weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, split, zero_weights
  replay: equivalence replay reports/survey/cases/afc269b48a.json statsmodels-newton

statsmodels-newton: the Hessian is not finite
  x  successes  trials        hessian(intercept, intercept)  individual  NaN
  0          1       2                                       grouped     inf
  1          1       2                                       weighted    NaN
                                                             proportion  inf
                                                             certified   -2.767793e-87
  with: extreme probabilities
  probe: 200, 200
  seen: in 14 cases (individual, grouped, weighted, proportion)
  contract: clause 15 (hessian), graded wrong; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/83a9e6b992.json statsmodels-newton

statsmodels-newton: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     ValueError: The first guess on the de...
  0          1       2               individual  -2.220446e-16
  0          0       0               weighted    NaN
  1          1       2               proportion  NaN
                                     certified   0
  ValueError: The first guess on the deviance function returned a nan.  This could be a boundary
  problem and should be reported.
  with: zero-weight rows
  seen: in 46 cases (grouped)
  contract: clause 1 (answer), graded refused; it also breaks forms, zero_weights
  replay: equivalence replay reports/survey/cases/719009ce04.json statsmodels-newton</failure>
      <system-out>141 wrong, 31 refused, 5 flagged</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="swap">
      <system-out>2 flagged, 1 imprecise, 1 inconclusive, 106 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="rescale">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong">statsmodels-newton: the individual count of residual degrees of freedom is wrong
        x  successes  trials        df_resid  individual  5  certified 4
    2e-15          1       2                  grouped     0  certified 0
  4.5e-15          3       4                  weighted    4  certified 4
                                              proportion  0  certified 0
  with: badly scaled columns
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/97b2d04cf0.json, at 3.18e+05 times the error allowed
  contract: clause 12 (df_resid), graded wrong; it also breaks aic, forms, split, rescale
  replay: equivalence replay reports/survey/cases/21075a3bb0.json statsmodels-newton

statsmodels-newton: the grouped fit finds the maximum of an ordinary problem, but reports no convergence
      x  successes  trials        slope  grouped     69314556.2 (not converged)
      0          1       2               individual  69314676.8 (not converged)
  2e-08          4       5               weighted    69314676.8 (not converged)
                                         proportion  69314556.2 (not converged)
                                         certified   69314718.1
  with: badly scaled columns
  seen: in 8 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, rescale
  replay: equivalence replay reports/survey/cases/d8408f8638.json statsmodels-newton

statsmodels-newton: the grouped fit does not converge on an ordinary problem
         x1     x2  successes  trials        x2  grouped     -11105.57 (not converged)
          0      0          1       2            individual  -4165.887 (not converged)
  130000000      0          1       2            weighted    -5554.17 (not converged)
  130000000  1e-07          1       4            proportion  -11105.57 (not converged)
                                                 certified   -1.098612e+07
  with: badly scaled columns
  cause: a loose default, since tight solver settings give the right answer
  seen: in 3 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks rescale
  replay: equivalence replay reports/survey/cases/f4c16002e2.json statsmodels-newton</failure>
      <system-out>2 wrong, 2 refused, 2 flagged, 1 inconclusive, 114 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="shift">
      <system-out>3 flagged, 93 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="offset">
      <system-out>1 flagged, 1 inconclusive, 111 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="multiply">
      <system-out>1 flagged, 1 inconclusive, 3 not run, 117 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="fitted">
      <system-out>944 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="refit">
      <system-out>1 inconclusive, 119 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-newton" name="inputs">
      <system-out>1,379 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="statsmodels-discrete" tests="27" failures="9" errors="0" skipped="4">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="statsmodels-discrete" name="answer">
      <failure type="refused" message="the individual fit does not converge on an ordinary problem">statsmodels-discrete: the individual fit does not converge on an ordinary problem
      x  successes  trials        slope  individual  -1399.855 (not converged)
      0          1       2               certified   -6931472
  1e-07          1       3
  with: badly scaled columns
  cause: a loose default, since tight solver settings give the right answer
  seen: in 10 cases (individual)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/a7c4667b42.json statsmodels-discrete

statsmodels-discrete: the individual fit finds the maximum of an ordinary problem, but reports no convergence
  x1        x2  successes  trials        x2  individual  179.3124 (not converged)
   0  -1.6e-06          2       3            certified   4957.055
   0         0          2       4
   1         0          2       4
   2    -5e-07          1       2
   2     1e-06          3       4
  with: badly scaled columns
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/e8448c3792.json statsmodels-discrete

statsmodels-discrete: the individual fit raises an error on an ordinary problem
  x  offset  successes  trials        slope  individual  LinAlgError: Singular matrix
  0       0          1       2               certified   a finite maximum
  1       2          1       3
  LinAlgError: Singular matrix
  with: an offset
  seen: in 4 cases (individual)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/77ab689ac4.json statsmodels-discrete</failure>
      <system-out>15 refused, 22 flagged, 16 unsupported, 52 not run, 266 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="separation">
      <system-out>16 flagged, 250 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="coef">
      <failure type="wrong" message="the individual fit is wrong, and the library reports convergence">statsmodels-discrete: the individual fit is wrong, and the library reports convergence
   x  successes  trials        slope  individual  -1.348979
   0        300     400               certified   -0.6183351
   1        100     400
  12          1       1
  the coefficients are 8.11 standard errors from the maximum
  with: probit link, extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/3c2f60f003.json statsmodels-discrete</failure>
      <system-out>1 wrong, 220 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="se">
      <system-out>2 inconclusive, 218 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="cov">
      <system-out>2 inconclusive, 218 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="loglik">
      <system-out>220 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="null_deviance">
      <system-out>1 inconclusive, 219 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="pearson">
      <failure type="wrong" message="the individual Pearson statistic is not finite">statsmodels-discrete: the individual Pearson statistic is not finite
     x  successes  trials        pearson  individual  NaN
     0          1       2                 certified   5
     1          2       3
  1000          1       1
  with: extreme probabilities
  seen: in 15 cases (individual)
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-discrete</failure>
      <system-out>14 wrong, 206 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="aic">
      <system-out>220 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="df_resid">
      <system-out>220 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="probe_loglik">
      <failure type="wrong" message="the individual log-likelihood at the probe is not finite">statsmodels-discrete: the individual log-likelihood at the probe is not finite
    x  successes  trials        probe_loglik  individual  -inf
  0.5          1       2                      certified   -1147.5
    1          1       2
  with: extreme probabilities
  probe: 15, -785
  contract: clause 13 (probe_loglik), graded wrong
  replay: equivalence replay reports/survey/cases/b88a39276e.json statsmodels-discrete

statsmodels-discrete: the individual log-likelihood at the probe is wrong
    x  successes  trials        probe_loglik  individual  -72.08731
  0.5          1       2                      certified   -800.7588
    1          1       2
  with: probit link, extreme probabilities
  probe: 2, -38
  seen: in 4 cases (individual)
  worst: cases/8177d46246.json, at 9.42e+06 times the error allowed
  contract: clause 13 (probe_loglik), graded wrong
  replay: equivalence replay reports/survey/cases/9b79d15582.json statsmodels-discrete</failure>
      <system-out>5 wrong, 283 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="score">
      <failure type="wrong" message="the individual score is wrong">statsmodels-discrete: the individual score is wrong
    x  successes  trials        score(intercept)  individual  3.154403e-48
  0.5          1       2                          certified   53.08616
    1          1       2
  with: probit link, extreme probabilities
  probe: 2, -38
  seen: in 4 cases (individual)
  contract: clause 14 (score), graded wrong
  replay: equivalence replay reports/survey/cases/9b79d15582.json statsmodels-discrete</failure>
      <system-out>4 wrong, 284 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="hessian">
      <failure type="wrong" message="the individual Hessian is not finite">statsmodels-discrete: the individual Hessian is not finite
   x  successes  trials        hessian(intercept, intercept)  individual  NaN
  -1          1       2                                       certified   -1.998646
   0          1       2
  with: probit link, extreme probabilities
  probe: 2, -38
  contract: clause 15 (hessian), graded wrong
  replay: equivalence replay reports/survey/cases/92309c9b9e.json statsmodels-discrete</failure>
      <system-out>1 wrong, 287 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="forms">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="shuffle">
      <system-out>2 inconclusive, 114 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="split">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="merge">
      <system-out>17 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="zero_weights">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="swap">
      <failure type="wrong" message="the individual Pearson statistic is not finite">statsmodels-discrete: the individual Pearson statistic is not finite
     x  successes  trials        pearson  individual  NaN
     0          1       2                 certified   5
     1          2       3
  1000          1       1
  with: extreme probabilities
  seen: in 15 cases (individual)
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/3f9a2d70f6.json statsmodels-discrete</failure>
      <system-out>1 wrong, 2 inconclusive, 113 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="rescale">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong once a covariate is rescaled">statsmodels-discrete: the individual count of residual degrees of freedom is wrong once a covariate is rescaled
              x  successes  trials        df_resid  individual  3
  1741065420800          1       2                  certified   2
  1741242368000          1       2
  with: badly scaled columns, ill conditioning
  made from: cases/a51422f40b.json
  worst: cases/5583565ecf.json, at 2.35e+05 times the error allowed
  contract: clause 22 (rescale), graded wrong
  replay: equivalence replay reports/survey/cases/a51422f40b.json statsmodels-discrete</failure>
      <system-out>2 wrong, 3 flagged, 2 inconclusive, 101 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="shift">
      <system-out>5 flagged, 2 inconclusive, 86 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="offset">
      <system-out>1 flagged, 3 inconclusive, 110 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="multiply">
      <failure type="wrong" message="the individual count of residual degrees of freedom is wrong once its counts are multiplied">statsmodels-discrete: the individual count of residual degrees of freedom is wrong once its counts are multiplied
  x1  x2  x3  successes  trials        df_resid  individual  95
   2   0   2         14      35                  certified   96
   3   1   4         49      63
  with: aliased columns
  made from: cases/9c7f413a6d.json
  worst: cases/f40aa382ec.json, at 5.46e+04 times the error allowed
  contract: clause 25 (multiply), graded wrong
  replay: equivalence replay reports/survey/cases/9c7f413a6d.json statsmodels-discrete</failure>
      <system-out>2 wrong, 1 flagged, 1 inconclusive, 19 not run, 91 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="fitted">
      <system-out>220 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="refit">
      <system-out>2 inconclusive, 111 pass</system-out>
    </testcase>
    <testcase classname="statsmodels-discrete" name="inputs">
      <system-out>288 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sklearn" tests="27" failures="5" errors="0" skipped="12">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="sklearn" name="answer">
      <system-out>114 unsupported, 50 not run, 578 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">sklearn: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -17.70389
  0          1       1               weighted    -17.70389
  1          0       1               certified   no finite maximum (complete separation)
  seen: in 34 cases (individual, weighted)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json sklearn</failure>
      <system-out>68 missed separation, 510 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.885593
  0          1     626               certified  -1.386294
  1          1    2501
  the coefficients are 0.362 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 71 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/75ca42a6f0.json sklearn</failure>
      <system-out>76 wrong, 20 imprecise, 10 inconclusive, 404 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="se">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="aic">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn" name="forms">
      <system-out>406 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="shuffle">
      <system-out>6 imprecise, 85 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="split">
      <system-out>6 imprecise, 81 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="merge">
      <system-out>16 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="zero_weights">
      <system-out>6 imprecise, 84 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="swap">
      <system-out>6 imprecise, 89 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.885593
  0          1     626               certified  -1.386294
  1          1    2501
  the coefficients are 0.362 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 71 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/75ca42a6f0.json sklearn

sklearn: the individual fit does not converge on an ordinary problem once a covariate is rescaled
  x1  x2  x3  x4  x5     x6  successes  trials        x6  individual  -0.002428403 (not converged)
   0   0   1  -1   1  -1024          7      10            weighted    -0.002421627 (not converged)
   1  -2  -2  -1   1   1024          4       5            certified   -0.002581977
  -2  -1  -2   0   0  -2048          6       7
   1   0  -2   0   1      0          8       9
   1  -1   0  -1   1      0          3       5
   0  -1   1   0  -2  -1024          1       1
  -2  -1  -1   1  -2  -2048          5       9
   1  -1   1   0  -2  -2048          8       8
  -1  -2  -1  -2   1      0          8      11
  cause: a loose default, since tight solver settings give the right answer
  seen: in 1 case (individual, weighted)
  made from: cases/fd4f7b70dd.json
  contract: clause 22 (rescale), graded refused
  replay: equivalence replay reports/survey/cases/fd4f7b70dd.json sklearn

sklearn: the individual fit finds the maximum of an ordinary problem, but reports no convergence once a covariate is rescaled
    x1    x2    x3    x4     x5  successes  trials
    -2    -1    -1  -1.5  -2048          1       2
  -0.5    -2     1     1   1024          1       2
    -1  -1.5     0    -1   1024          1       2
    -1   0.5   0.5  -1.5   -512          0       1
   0.5     0   1.5     1   -512          1       2
  -0.5     0    -1   0.5   1536          1       2
    -2   1.5     0    -2  -1536          1       2
  -1.5  -1.5  -1.5     1   -512          1       2
  x5  individual  -6.503788e-06 (not converged)
      weighted    -8.532462e-06 (not converged)
      certified   -5.15881e-06
  seen: in 1 case (individual, weighted)
  made from: cases/3769cbe415.json
  contract: clause 22 (rescale), graded refused
  replay: equivalence replay reports/survey/cases/3769cbe415.json sklearn</failure>
      <system-out>12 wrong, 2 refused, 7 imprecise, 66 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="shift">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.885593
  0          1     626               certified  -1.386294
  1          1    2501
  the coefficients are 0.362 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 71 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/75ca42a6f0.json sklearn</failure>
      <system-out>6 wrong, 1 imprecise, 1 inconclusive, 72 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="offset">
      <skipped message="89 unsupported" />
      <system-out>89 unsupported</system-out>
    </testcase>
    <testcase classname="sklearn" name="multiply">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.885593
  0          1     626               certified  -1.386294
  1          1    2501
  the coefficients are 0.362 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 71 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/75ca42a6f0.json sklearn</failure>
      <system-out>2 wrong, 7 imprecise, 8 not run, 71 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="fitted">
      <system-out>424 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="refit">
      <system-out>6 imprecise, 88 pass</system-out>
    </testcase>
    <testcase classname="sklearn" name="inputs">
      <system-out>578 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sklearn-newton-cg" tests="27" failures="7" errors="0" skipped="12">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="sklearn-newton-cg" name="answer">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-newton-cg: the weighted fit does not converge on an ordinary problem
          x  successes  trials        slope  weighted    1.450897e-09 (not converged)
  300000000          1       2               individual  1.450897e-09 (not converged)
  500000000          2       3               certified   3.465736e-09
  with: badly scaled columns
  seen: in 3 cases (individual, weighted)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/24984b7943.json sklearn-newton-cg

sklearn-newton-cg: the individual fit finds the maximum of an ordinary problem, but reports no convergence
          x  successes  trials        slope  individual  1.466538e-09 (not converged)
          0          1       3               weighted    1.466538e-09 (not converged)
  300000000          1       2               certified   1.499775e-09
  500000000          1       2
  with: badly scaled columns
  seen: in 2 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/f99fafa144.json sklearn-newton-cg</failure>
      <system-out>7 refused, 1 flagged, 114 unsupported, 50 not run, 570 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">sklearn-newton-cg: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -18.40547
  0          1       1               weighted    -18.40547
  1          0       1               certified   no finite maximum (complete separation)
  seen: in 34 cases (individual, weighted)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json sklearn-newton-cg</failure>
      <system-out>68 missed separation, 502 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cg: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.660375
  0          1    1251               certified  -1.386294
  1          1    5001
  the coefficients are 0.303 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 85 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 3.79e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/27cc1a472b.json sklearn-newton-cg</failure>
      <system-out>74 wrong, 34 imprecise, 9 inconclusive, 385 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="se">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="aic">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="forms">
      <failure type="refused" message="the individual fit finds the maximum of an ordinary problem, but reports no convergence">sklearn-newton-cg: the individual fit finds the maximum of an ordinary problem, but reports no convergence
          x  successes  trials        slope  individual  1.466538e-09 (not converged)
          0          1       3               weighted    1.466538e-09 (not converged)
  300000000          1       2               certified   1.499775e-09
  500000000          1       2
  with: badly scaled columns
  seen: in 2 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/f99fafa144.json sklearn-newton-cg</failure>
      <system-out>1 refused, 397 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="shuffle">
      <system-out>10 imprecise, 78 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="split">
      <system-out>9 imprecise, 74 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="merge">
      <system-out>2 imprecise, 15 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="zero_weights">
      <system-out>9 imprecise, 78 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="swap">
      <system-out>9 imprecise, 81 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cg: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.660375
  0          1    1251               certified  -1.386294
  1          1    5001
  the coefficients are 0.303 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 85 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 3.79e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/27cc1a472b.json sklearn-newton-cg</failure>
      <system-out>27 wrong, 9 imprecise, 47 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="shift">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cg: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.660375
  0          1    1251               certified  -1.386294
  1          1    5001
  the coefficients are 0.303 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 85 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 3.79e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/27cc1a472b.json sklearn-newton-cg</failure>
      <system-out>16 wrong, 20 imprecise, 1 inconclusive, 39 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="offset">
      <skipped message="84 unsupported" />
      <system-out>84 unsupported</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="multiply">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cg: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -1.660375
  0          1    1251               certified  -1.386294
  1          1    5001
  the coefficients are 0.303 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 85 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 3.79e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/27cc1a472b.json sklearn-newton-cg</failure>
      <system-out>2 wrong, 8 imprecise, 8 not run, 66 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="fitted">
      <system-out>419 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="refit">
      <system-out>9 imprecise, 81 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cg" name="inputs">
      <system-out>578 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sklearn-newton-cholesky" tests="27" failures="4" errors="0" skipped="12">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="sklearn-newton-cholesky" name="answer">
      <system-out>114 unsupported, 50 not run, 578 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">sklearn-newton-cholesky: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -20.40567
  0          1       1               weighted    -20.40567
  1          0       1               certified   no finite maximum (complete separation)
  seen: in 34 cases (individual, weighted)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json sklearn-newton-cholesky</failure>
      <system-out>68 missed separation, 510 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cholesky: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -8.703178
  0          1       2               certified  -9.21024
  1          1   10000
  the coefficients are 0.507 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 44 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift
  replay: equivalence replay reports/survey/cases/1d16e16ff1.json sklearn-newton-cholesky</failure>
      <system-out>53 wrong, 22 imprecise, 8 inconclusive, 427 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="se">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="aic">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="forms">
      <system-out>426 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="shuffle">
      <system-out>6 imprecise, 92 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="split">
      <system-out>6 imprecise, 88 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="merge">
      <system-out>1 imprecise, 16 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="zero_weights">
      <system-out>6 imprecise, 91 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="swap">
      <system-out>6 imprecise, 98 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cholesky: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -8.703178
  0          1       2               certified  -9.21024
  1          1   10000
  the coefficients are 0.507 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 44 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift
  replay: equivalence replay reports/survey/cases/1d16e16ff1.json sklearn-newton-cholesky</failure>
      <system-out>2 wrong, 5 imprecise, 1 inconclusive, 86 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="shift">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-newton-cholesky: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted   -8.703178
  0          1       2               certified  -9.21024
  1          1   10000
  the coefficients are 0.507 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 44 cases (individual, weighted)
  worst: cases/f4760775f9.json, at 9.58e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, shift
  replay: equivalence replay reports/survey/cases/1d16e16ff1.json sklearn-newton-cholesky</failure>
      <system-out>2 wrong, 4 imprecise, 1 inconclusive, 80 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="offset">
      <skipped message="97 unsupported" />
      <system-out>97 unsupported</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="multiply">
      <system-out>5 imprecise, 9 not run, 81 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="fitted">
      <system-out>449 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="refit">
      <system-out>6 imprecise, 96 pass</system-out>
    </testcase>
    <testcase classname="sklearn-newton-cholesky" name="inputs">
      <system-out>578 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sklearn-sag" tests="27" failures="11" errors="0" skipped="12">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="sklearn-sag" name="answer">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag

sklearn-sag: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.665524e-11 (not converged)
  0          1       2               individual  -4.665524e-11 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, shuffle, zero_weights
  replay: equivalence replay reports/survey/cases/67d64e98e0.json sklearn-sag</failure>
      <system-out>196 refused, 66 flagged, 114 unsupported, 50 not run, 316 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">sklearn-sag: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  0
  1          1       2               weighted    11.66835
  0          0       8               certified   no finite maximum (quasi-complete separation)
  0          0      10
  seen: in 10 cases (individual, weighted)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/79f5c47cad.json sklearn-sag</failure>
      <system-out>11 missed separation, 57 flagged, 248 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-sag: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    28.65032
  0          1       2               individual  1.099268
  1         30      40               certified   1.098612
  the coefficients are 126 standard errors from the maximum
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 59 cases (individual, weighted)
  worst: cases/510a80fcc1.json, at 1.05e+06 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, rescale, shift
  replay: equivalence replay reports/survey/cases/a3f13437d4.json sklearn-sag

sklearn-sag: the weighted fit diverges, and the library reports convergence
  x  successes   trials        slope  weighted   -964066.9
  0          1        2               certified  -14.09218
  1          1  1318732
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 12 cases (weighted)
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/a29515cf46.json sklearn-sag</failure>
      <system-out>50 wrong, 10 imprecise, 4 inconclusive, 184 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="se">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="aic">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="forms">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-sag: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    28.65032
  0          1       2               individual  1.099268
  1         30      40               certified   1.098612
  the coefficients are 126 standard errors from the maximum
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 59 cases (individual, weighted)
  worst: cases/510a80fcc1.json, at 1.05e+06 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, rescale, shift
  replay: equivalence replay reports/survey/cases/a3f13437d4.json sklearn-sag

sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag

sklearn-sag: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.665524e-11 (not converged)
  0          1       2               individual  -4.665524e-11 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, shuffle, zero_weights
  replay: equivalence replay reports/survey/cases/67d64e98e0.json sklearn-sag</failure>
      <system-out>11 wrong, 104 refused, 192 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="shuffle">
      <failure type="refused" message="the weighted fit finds the maximum of an ordinary problem, but reports no convergence">sklearn-sag: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.665524e-11 (not converged)
  0          1       2               individual  -4.665524e-11 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, shuffle, zero_weights
  replay: equivalence replay reports/survey/cases/67d64e98e0.json sklearn-sag</failure>
      <system-out>1 refused, 3 imprecise, 30 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="split">
      <system-out>2 imprecise, 9 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="merge">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag</failure>
      <system-out>2 refused, 2 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="zero_weights">
      <failure type="refused" message="the weighted fit finds the maximum of an ordinary problem, but reports no convergence">sklearn-sag: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.665524e-11 (not converged)
  0          1       2               individual  -4.665524e-11 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, shuffle, zero_weights
  replay: equivalence replay reports/survey/cases/67d64e98e0.json sklearn-sag</failure>
      <system-out>1 refused, 1 flagged, 2 imprecise, 8 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="swap">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag</failure>
      <system-out>1 refused, 2 imprecise, 33 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-sag: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    28.65032
  0          1       2               individual  1.099268
  1         30      40               certified   1.098612
  the coefficients are 126 standard errors from the maximum
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 59 cases (individual, weighted)
  worst: cases/510a80fcc1.json, at 1.05e+06 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, rescale, shift
  replay: equivalence replay reports/survey/cases/a3f13437d4.json sklearn-sag

sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag</failure>
      <system-out>21 wrong, 15 refused, 1 flagged, 2 imprecise, 4 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="shift">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-sag: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    28.65032
  0          1       2               individual  1.099268
  1         30      40               certified   1.098612
  the coefficients are 126 standard errors from the maximum
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 59 cases (individual, weighted)
  worst: cases/510a80fcc1.json, at 1.05e+06 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, rescale, shift
  replay: equivalence replay reports/survey/cases/a3f13437d4.json sklearn-sag

sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag</failure>
      <system-out>10 wrong, 14 refused, 6 flagged</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="offset">
      <skipped message="44 unsupported" />
      <system-out>44 unsupported</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="multiply">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-sag: the weighted fit does not converge on an ordinary problem
   x  successes  trials        slope  weighted    2.839598 (not converged)
  -2          1      10               individual  2.195686
  -1          2       4               certified   2.197225
  cause: a loose default, since tight solver settings give the right answer
  seen: in 145 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, swap, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/3230ad10e1.json sklearn-sag</failure>
      <system-out>4 refused, 1 flagged, 1 imprecise, 9 not run, 18 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="fitted">
      <system-out>194 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="refit">
      <system-out>6 imprecise, 41 pass</system-out>
    </testcase>
    <testcase classname="sklearn-sag" name="inputs">
      <system-out>578 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sklearn-saga" tests="27" failures="10" errors="0" skipped="12">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="sklearn-saga" name="answer">
      <failure type="refused" message="the weighted fit finds the maximum of an ordinary problem, but reports no convergence">sklearn-saga: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.457497e-09 (not converged)
  0          1       2               individual  -4.457497e-09 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/7561936695.json sklearn-saga

sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>203 refused, 70 flagged, 114 unsupported, 50 not run, 305 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="separation">
      <failure type="missed separation" message="the weighted fit misses separation, and reports a maximum where none exists">sklearn-saga: the weighted fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  weighted    0
  0          0       1               individual  7.305174 (not converged)
  1          1       1               certified   no finite maximum (complete separation)
  with: zero-weight rows
  seen: in 9 cases (weighted)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/817db4ad7a.json sklearn-saga</failure>
      <system-out>9 missed separation, 59 flagged, 237 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga

sklearn-saga: the weighted fit diverges, and the library reports convergence
     x  successes   trials        slope  weighted   367346.3
     0          2   353014               certified  0.8808427
  -0.4          5  1255305
  seen: in 11 cases (weighted)
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/b03bb8970e.json sklearn-saga</failure>
      <system-out>45 wrong, 8 imprecise, 3 inconclusive, 181 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="se">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="aic">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="forms">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga

sklearn-saga: the weighted fit finds the maximum of an ordinary problem, but reports no convergence
  x  successes  trials        slope  weighted    -4.457497e-09 (not converged)
  0          1       2               individual  -4.457497e-09 (not converged)
  1          1       2               certified   0
  seen: in 25 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/7561936695.json sklearn-saga

sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>9 wrong, 100 refused, 188 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="shuffle">
      <system-out>33 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="split">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga</failure>
      <system-out>1 wrong, 8 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="merge">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>1 refused, 3 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="zero_weights">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga

sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>1 wrong, 1 refused, 2 imprecise, 6 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="swap">
      <system-out>36 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga

sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>19 wrong, 15 refused, 2 imprecise, 4 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="shift">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">sklearn-saga: the weighted fit is wrong, and the library reports convergence
    x  successes  trials        slope  weighted    -1.78453
    0          2       3               individual  -2.305674 (not converged)
  0.3          2       4               certified   -2.310491
  the coefficients are 0.575 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 57 cases (individual, weighted)
  worst: cases/b8253a6e91.json, at 8.22e+05 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, zero_weights, rescale, shift
  replay: equivalence replay reports/survey/cases/cc8e6846a1.json sklearn-saga

sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>9 wrong, 14 refused, 5 flagged</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="offset">
      <skipped message="42 unsupported" />
      <system-out>42 unsupported</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="multiply">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">sklearn-saga: the weighted fit does not converge on an ordinary problem
  x  successes  trials        slope  weighted    1.651411 (not converged)
  0          1       2               individual  1.097941
  1          3       4               certified   1.098612
  seen: in 152 cases (individual, weighted)
  contract: clause 1 (answer), graded refused; it also breaks forms, merge, zero_weights, rescale, shift, multiply
  replay: equivalence replay reports/survey/cases/9881ae9521.json sklearn-saga</failure>
      <system-out>4 refused, 4 imprecise, 9 not run, 15 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="fitted">
      <system-out>189 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="refit">
      <system-out>1 imprecise, 44 pass</system-out>
    </testcase>
    <testcase classname="sklearn-saga" name="inputs">
      <system-out>578 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="glum" tests="27" failures="14" errors="0" skipped="5">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="glum" name="answer">
      <failure type="refused" message="the proportion fit raises an error on an ordinary problem">glum: the proportion fit raises an error on an ordinary problem
  x  successes  trials        slope  proportion  ValueError: No variation in `y`. Coef...
  0          1       2               individual  0
  1          1       2               weighted    0
                                     certified   0
  ValueError: No variation in `y`. Coefficients can't be estimated.
  seen: in 15 cases (proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/67d64e98e0.json glum

glum: the weighted fit does not converge on an ordinary problem
  x  offset  successes  trials        slope  weighted    -1.156384e+10 (not converged)
  0     4.6          1       5               individual  -1.142891e+10 (not converged)
  1     5.3          1       6               proportion  -1.142657e+10 (not converged)
                                             certified   -0.9020434
  with: cloglog link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 1 case (individual, weighted, proportion)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/042e488517.json glum</failure>
      <system-out>18 refused, 40 flagged, 84 unsupported, 52 not run, 919 pass</system-out>
    </testcase>
    <testcase classname="glum" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">glum: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -20.40567
  0          1       1               weighted    -20.40567
  1          0       1               proportion  -20.40567
                                     certified   no finite maximum (complete separation)
  seen: in 35 cases (individual, weighted, proportion)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json glum</failure>
      <system-out>103 missed separation, 816 pass</system-out>
    </testcase>
    <testcase classname="glum" name="coef">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">glum: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    -2.490326
  0          1     626               proportion  -2.490326
  1          1   12501               certified   -2.995732
  the coefficients are 0.526 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 38 cases (individual, weighted, proportion)
  worst: cases/955422b076.json, at 195 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, offset, multiply
  replay: equivalence replay reports/survey/cases/310a59c894.json glum</failure>
      <system-out>73 wrong, 36 imprecise, 3 inconclusive, 704 pass</system-out>
    </testcase>
    <testcase classname="glum" name="se">
      <failure type="wrong" message="the weighted standard error is wrong">glum: the weighted standard error is wrong
  x1  x2  x3  successes  trials
   1   0   1          1       2
   1   0   2          5       8
   0   1   0          1       6
   0   1   1          4       9
   0   1   3          8      10
  se(x3)  weighted    0.2265097
          individual  LinAlgError: A singular matrix detected: slice(s) [0] are singular.
          proportion  LinAlgError: A singular matrix detected: slice(s) [0] are singular.
          certified   0.4105151
  with: aliased columns
  contract: clause 4 (se), graded wrong; it also breaks cov
  replay: equivalence replay reports/survey/cases/ff2f27375a.json glum</failure>
      <system-out>1 wrong, 2 flagged, 13 imprecise, 8 inconclusive, 712 pass</system-out>
    </testcase>
    <testcase classname="glum" name="cov">
      <failure type="wrong" message="the weighted standard error is wrong">glum: the weighted standard error is wrong
  x1  x2  x3  successes  trials
   1   0   1          1       2
   1   0   2          5       8
   0   1   0          1       6
   0   1   1          4       9
   0   1   3          8      10
  se(x3)  weighted    0.2265097
          individual  LinAlgError: A singular matrix detected: slice(s) [0] are singular.
          proportion  LinAlgError: A singular matrix detected: slice(s) [0] are singular.
          certified   0.4105151
  with: aliased columns
  contract: clause 4 (se), graded wrong; it also breaks cov
  replay: equivalence replay reports/survey/cases/ff2f27375a.json glum</failure>
      <system-out>1 wrong, 2 flagged, 13 imprecise, 8 inconclusive, 712 pass</system-out>
    </testcase>
    <testcase classname="glum" name="loglik">
      <failure type="wrong" message="the log-likelihood is wrong">glum: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -292.263585
   0         55     225                weighted    -292.263585
   1        170     225                proportion  -292.263585
  25          0       1                certified   -292.263712
  with: extreme probabilities
  seen: in 3 cases (individual, weighted, proportion)
  worst: cases/d33285fca8.json, at 1.53e+05 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic
  replay: equivalence replay reports/survey/cases/f351bee9f9.json glum</failure>
      <system-out>7 wrong, 733 pass</system-out>
    </testcase>
    <testcase classname="glum" name="deviance">
      <failure type="wrong" message="the deviance is wrong">glum: the deviance is wrong
   x  successes  trials        deviance  individual  584.527171
   0         55     225                  weighted    584.527171
   1        170     225                  proportion  584.527171
  25          0       1                  certified   584.527424
  with: extreme probabilities
  seen: in 3 cases (individual, weighted, proportion)
  worst: cases/d33285fca8.json, at 1.53e+05 times the error allowed
  contract: clause 8 (deviance), graded wrong
  replay: equivalence replay reports/survey/cases/f351bee9f9.json glum</failure>
      <system-out>7 wrong, 733 pass</system-out>
    </testcase>
    <testcase classname="glum" name="null_deviance">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="glum" name="pearson">
      <failure type="wrong" message="the Pearson statistic is wrong">glum: the Pearson statistic is wrong
     x  successes  trials        pearson  proportion  9.007199e+13
  -100          1       1                 individual  9.007199e+13
     0        100     400                 weighted    9.007199e+13
   2.1        225     300                 certified   5.41181e+18
  with: extreme probabilities
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/d33285fca8.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json glum</failure>
      <system-out>2 wrong, 2 inconclusive, 736 pass</system-out>
    </testcase>
    <testcase classname="glum" name="aic">
      <failure type="wrong" message="the log-likelihood is wrong">glum: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -292.263585
   0         55     225                weighted    -292.263585
   1        170     225                proportion  -292.263585
  25          0       1                certified   -292.263712
  with: extreme probabilities
  seen: in 3 cases (individual, weighted, proportion)
  worst: cases/d33285fca8.json, at 1.53e+05 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic
  replay: equivalence replay reports/survey/cases/f351bee9f9.json glum</failure>
      <system-out>7 wrong, 572 pass</system-out>
    </testcase>
    <testcase classname="glum" name="df_resid">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="glum" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="glum" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="glum" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="glum" name="forms">
      <failure type="refused" message="the proportion fit raises an error on an ordinary problem">glum: the proportion fit raises an error on an ordinary problem
  x  successes  trials        slope  proportion  ValueError: No variation in `y`. Coef...
  0          1       2               individual  0
  1          1       2               weighted    0
                                     certified   0
  ValueError: No variation in `y`. Coefficients can't be estimated.
  seen: in 15 cases (proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/67d64e98e0.json glum</failure>
      <system-out>15 refused, 740 pass</system-out>
    </testcase>
    <testcase classname="glum" name="shuffle">
      <system-out>3 flagged, 8 imprecise, 2 inconclusive, 116 pass</system-out>
    </testcase>
    <testcase classname="glum" name="split">
      <system-out>2 flagged, 8 imprecise, 2 inconclusive, 107 pass</system-out>
    </testcase>
    <testcase classname="glum" name="merge">
      <system-out>18 pass</system-out>
    </testcase>
    <testcase classname="glum" name="zero_weights">
      <system-out>1 flagged, 9 imprecise, 3 inconclusive, 109 pass</system-out>
    </testcase>
    <testcase classname="glum" name="swap">
      <failure type="wrong" message="the Pearson statistic is wrong">glum: the Pearson statistic is wrong
     x  successes  trials        pearson  proportion  9.007199e+13
  -100          1       1                 individual  9.007199e+13
     0        100     400                 weighted    9.007199e+13
   2.1        225     300                 certified   5.41181e+18
  with: extreme probabilities
  seen: in 2 cases (individual, weighted, proportion)
  worst: cases/d33285fca8.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json glum</failure>
      <system-out>1 wrong, 1 flagged, 7 imprecise, 2 inconclusive, 100 pass</system-out>
    </testcase>
    <testcase classname="glum" name="rescale">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">glum: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    -2.490326
  0          1     626               proportion  -2.490326
  1          1   12501               certified   -2.995732
  the coefficients are 0.526 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 38 cases (individual, weighted, proportion)
  worst: cases/955422b076.json, at 195 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, offset, multiply
  replay: equivalence replay reports/survey/cases/310a59c894.json glum</failure>
      <system-out>1 wrong, 7 imprecise, 4 inconclusive, 108 pass</system-out>
    </testcase>
    <testcase classname="glum" name="shift">
      <system-out>2 flagged, 7 imprecise, 3 inconclusive, 93 pass</system-out>
    </testcase>
    <testcase classname="glum" name="offset">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">glum: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    -2.490326
  0          1     626               proportion  -2.490326
  1          1   12501               certified   -2.995732
  the coefficients are 0.526 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 38 cases (individual, weighted, proportion)
  worst: cases/955422b076.json, at 195 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, offset, multiply
  replay: equivalence replay reports/survey/cases/310a59c894.json glum</failure>
      <system-out>1 wrong, 6 imprecise, 3 inconclusive, 110 pass</system-out>
    </testcase>
    <testcase classname="glum" name="multiply">
      <failure type="wrong" message="the weighted fit is wrong, and the library reports convergence">glum: the weighted fit is wrong, and the library reports convergence
  x  successes  trials        slope  weighted    -2.490326
  0          1     626               proportion  -2.490326
  1          1   12501               certified   -2.995732
  the coefficients are 0.526 standard errors from the maximum
  cause: a loose default, since tight solver settings give the right answer
  seen: in 38 cases (individual, weighted, proportion)
  worst: cases/955422b076.json, at 195 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks rescale, offset, multiply
  replay: equivalence replay reports/survey/cases/310a59c894.json glum</failure>
      <system-out>2 wrong, 2 flagged, 6 imprecise, 3 inconclusive, 8 not run, 102 pass</system-out>
    </testcase>
    <testcase classname="glum" name="fitted">
      <system-out>740 pass</system-out>
    </testcase>
    <testcase classname="glum" name="refit">
      <system-out>8 imprecise, 5 inconclusive, 110 pass</system-out>
    </testcase>
    <testcase classname="glum" name="inputs">
      <system-out>922 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="r-glm" tests="27" failures="11" errors="0" skipped="3">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="r-glm" name="answer">
      <failure type="refused" message="the weighted fit does not converge on an ordinary problem">r-glm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    -7.446428e+13 (reports separation, not converged)
    0         26      63               individual  0.05503988
  4.8          1       2               grouped     0.05503988
                                       proportion  0.05503988
                                       certified   0.05503988
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 9 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/89c9a3f771.json r-glm</failure>
      <system-out>10 refused, 13 flagged, 53 not run, 1,408 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">r-glm: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -47.13214
  0          1       1               grouped     -47.13214
  1          0       1               weighted    -47.13214
                                     proportion  -47.13214
                                     certified   no finite maximum (complete separation)
  seen: in 28 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json r-glm</failure>
      <system-out>112 missed separation, 74 flagged, 1,222 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="coef">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">r-glm: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     1.50711e+15 (reports separation)
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  1.50711e+15 (reports separation)
                                     certified   1.780426
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 16 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/773f27a770.json r-glm

r-glm: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -1.041521 (reports separation)
   0         75     100               individual  -1.041521 (reports separation)
   1         50     200               weighted    -1.041521 (reports separation)
  12          1       1               proportion  -1.041521 (reports separation)
                                      certified   -0.2832674
  the coefficients are 4.95 standard errors from the maximum
  with: probit link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/76b7c139ed.json, at 873 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/49cafa02da.json r-glm

r-glm: the grouped fit is wrong, and the library reports convergence
    x  successes  trials        slope  grouped     0.6262455 (reports separation)
   -1          8      13               weighted    -1.715657e+14 (reports separation)
    2       2500    2501               proportion  0.6262455 (reports separation)
  6.5          1       2               certified   0.1554629
  the coefficients are 4.13 standard errors from the maximum
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (grouped, proportion)
  worst: cases/3b3884c826.json, at 1.88e+03 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/3f5d0466d6.json r-glm

r-glm: the weighted fit is wrong, and the library reports convergence
  x  offset  successes  trials        slope  weighted    -39.32672 (reports separation)
  0      -1          1       2               individual  0.5739798
  1      -3          5       6               grouped     0.5739759
  1    -1.7          1       7               proportion  0.5739759
  1    -0.6          1       2               certified   0.5740046
  the coefficients are 91.9 standard errors from the maximum
  with: cloglog link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  worst: cases/824dacd2ce.json, at 1.08e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/ad73c97530.json r-glm</failure>
      <system-out>31 wrong, 1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="se">
      <system-out>7 imprecise, 25 inconclusive, 1,145 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="cov">
      <system-out>7 imprecise, 25 inconclusive, 1,145 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="loglik">
      <failure type="wrong" message="the log-likelihood is wrong">r-glm: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.84    certified -420.7186
   0         55     225                grouped     -51.35332  certified -51.23192
   1        340     450                weighted    -420.84    certified -420.7186
  25          0       1                proportion  -51.35332  certified -51.23192
  with: extreme probabilities
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.35e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic
  replay: equivalence replay reports/survey/cases/1025be397a.json r-glm</failure>
      <system-out>12 wrong, 1,165 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="deviance">
      <failure type="wrong" message="the deviance is wrong">r-glm: the deviance is wrong
   x  successes  trials        deviance  individual  841.68    certified 841.4372
   0         55     225                  grouped     90.87877  certified 90.63597
   1        340     450                  weighted    841.68    certified 841.4372
  25          0       1                  proportion  90.87877  certified 90.63597
  with: extreme probabilities
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong
  replay: equivalence replay reports/survey/cases/1025be397a.json r-glm</failure>
      <system-out>12 wrong, 1,165 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="null_deviance">
      <system-out>1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="pearson">
      <failure type="wrong" message="the Pearson statistic is wrong">r-glm: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411904e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411904e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json r-glm</failure>
      <system-out>3 wrong, 3 inconclusive, 1,171 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="aic">
      <failure type="wrong" message="the log-likelihood is wrong">r-glm: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -420.84    certified -420.7186
   0         55     225                grouped     -51.35332  certified -51.23192
   1        340     450                weighted    -420.84    certified -420.7186
  25          0       1                proportion  -51.35332  certified -51.23192
  with: extreme probabilities
  seen: in 4 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.35e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic
  replay: equivalence replay reports/survey/cases/1025be397a.json r-glm</failure>
      <system-out>12 wrong, 1,165 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="df_resid">
      <system-out>1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm" name="forms">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">r-glm: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     1.50711e+15 (reports separation)
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  1.50711e+15 (reports separation)
                                     certified   1.780426
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 16 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/773f27a770.json r-glm

r-glm: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -1.041521 (reports separation)
   0         75     100               individual  -1.041521 (reports separation)
   1         50     200               weighted    -1.041521 (reports separation)
  12          1       1               proportion  -1.041521 (reports separation)
                                      certified   -0.2832674
  the coefficients are 4.95 standard errors from the maximum
  with: probit link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/76b7c139ed.json, at 873 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/49cafa02da.json r-glm

r-glm: the weighted fit is wrong, and the library reports convergence
  x  offset  successes  trials        slope  weighted    -39.32672 (reports separation)
  0      -1          1       2               individual  0.5739798
  1      -3          5       6               grouped     0.5739759
  1    -1.7          1       7               proportion  0.5739759
  1    -0.6          1       2               certified   0.5740046
  the coefficients are 91.9 standard errors from the maximum
  with: cloglog link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  worst: cases/824dacd2ce.json, at 1.08e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/ad73c97530.json r-glm

r-glm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    -7.446428e+13 (reports separation, not converged)
    0         26      63               individual  0.05503988
  4.8          1       2               grouped     0.05503988
                                       proportion  0.05503988
                                       certified   0.05503988
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 9 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/89c9a3f771.json r-glm</failure>
      <system-out>14 wrong, 6 refused, 1,265 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="shuffle">
      <system-out>11 flagged, 1 imprecise, 3 inconclusive, 151 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="split">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">r-glm: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     1.50711e+15 (reports separation)
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  1.50711e+15 (reports separation)
                                     certified   1.780426
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 16 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/773f27a770.json r-glm</failure>
      <system-out>2 wrong, 13 flagged, 3 inconclusive, 142 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="merge">
      <system-out>1 flagged, 18 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="zero_weights">
      <system-out>10 flagged, 3 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="swap">
      <failure type="wrong" message="the Pearson statistic is wrong">r-glm: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411904e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411904e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json r-glm</failure>
      <system-out>1 wrong, 9 flagged, 2 imprecise, 3 inconclusive, 134 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="rescale">
      <system-out>10 flagged, 3 inconclusive, 146 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="shift">
      <system-out>12 flagged, 5 inconclusive, 124 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="offset">
      <system-out>9 flagged, 1 imprecise, 4 inconclusive, 145 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="multiply">
      <failure type="wrong" message="the grouped fit diverges, and the library reports convergence">r-glm: the grouped fit diverges, and the library reports convergence
  x  successes  trials        slope  grouped     1.50711e+15 (reports separation)
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  1.50711e+15 (reports separation)
                                     certified   1.780426
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 16 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/773f27a770.json r-glm

r-glm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    -7.446428e+13 (reports separation, not converged)
    0         26      63               individual  0.05503988
  4.8          1       2               grouped     0.05503988
                                       proportion  0.05503988
                                       certified   0.05503988
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 9 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/89c9a3f771.json r-glm</failure>
      <system-out>1 wrong, 2 refused, 12 flagged, 2 imprecise, 3 inconclusive, 4 not run, 138 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="fitted">
      <system-out>1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="refit">
      <system-out>10 flagged, 3 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="r-glm" name="inputs">
      <system-out>1,431 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="r-glm2" tests="27" failures="9" errors="0" skipped="3">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="r-glm2" name="answer">
      <failure type="refused" message="the grouped fit finds the maximum of an ordinary problem, but reports no convergence">r-glm2: the grouped fit finds the maximum of an ordinary problem, but reports no convergence
  x  offset  successes  trials        slope  grouped     0.1361818 (not converged)
  0     2.8          2       3               individual  0.1347119
  0    -2.5          1       2               weighted    0.1376616 (not converged)
  1       2          1       2               proportion  0.1361818 (not converged)
  1       0          1       2               certified   0.1346316
  2     0.6          3       4
  with: probit link, an offset
  seen: in 1 case (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused
  replay: equivalence replay reports/survey/cases/dfe1dcc032.json r-glm2</failure>
      <system-out>4 refused, 5 flagged, 53 not run, 1,422 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">r-glm2: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -47.13214
  0          1       1               grouped     -47.13214
  1          0       1               weighted    -47.13214
                                     proportion  -47.13214
                                     certified   no finite maximum (complete separation)
  seen: in 28 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json r-glm2</failure>
      <system-out>112 missed separation, 78 flagged, 1,232 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="coef">
      <failure type="wrong" message="the weighted fit diverges, and the library reports convergence">r-glm2: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -2.741122e+15 (reports separation)
  0          1       2               grouped     -1.15789
  1       2108   10773               proportion  -1.15789
                                     certified   -1.15789
  with: cloglog link
  seen: in 2 cases (weighted)
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/8a8fb68526.json r-glm2

r-glm2: the grouped fit is wrong, and the library reports convergence
    x  successes  trials        slope  grouped     0.8127654 (reports separation)
   -1          4       7               weighted    0.7901746 (reports separation)
    2      50000   50001               proportion  0.8127654 (reports separation)
  6.5          1       2               certified   0.09226005
  the coefficients are 2.7 standard errors from the maximum
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (grouped, weighted, proportion)
  worst: cases/3b3884c826.json, at 1.88e+03 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/98f25924b6.json r-glm2

r-glm2: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -1.243131 (reports separation)
   0        300     400               individual  -1.243131 (reports separation)
   1        100     400               weighted    -1.243131 (reports separation)
  12          1       1               proportion  -1.243131 (reports separation)
                                      certified   -0.6183351
  the coefficients are 6.93 standard errors from the maximum
  with: probit link, extreme probabilities
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 1 case (individual, grouped, weighted, proportion)
  worst: cases/07d24f9a29.json, at 696 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/3c2f60f003.json r-glm2</failure>
      <system-out>12 wrong, 6 imprecise, 1,204 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="se">
      <system-out>8 imprecise, 25 inconclusive, 1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="cov">
      <system-out>8 imprecise, 25 inconclusive, 1,177 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="loglik">
      <failure type="wrong" message="the log-likelihood is wrong">r-glm2: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -292.26331  certified -292.26371
   0         55     225                grouped     -47.564426  certified -47.564827
   1        170     225                weighted    -292.26331  certified -292.26371
  25          0       1                proportion  -47.564426  certified -47.564827
  with: extreme probabilities
  seen: in 5 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.35e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, swap
  replay: equivalence replay reports/survey/cases/f351bee9f9.json r-glm2</failure>
      <system-out>11 wrong, 5 imprecise, 1,194 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="deviance">
      <failure type="wrong" message="the deviance is wrong">r-glm2: the deviance is wrong
   x  successes  trials        deviance  individual  584.526627  certified 584.527421
   0         55     225                  grouped     83.992496   certified 83.9932969
   1        170     225                  weighted    584.52662   certified 584.527424
  25          0       1                  proportion  83.992496   certified 83.9932969
  with: extreme probabilities
  seen: in 5 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/f351bee9f9.json r-glm2</failure>
      <system-out>11 wrong, 5 imprecise, 1,194 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="null_deviance">
      <system-out>1,210 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="pearson">
      <failure type="wrong" message="the Pearson statistic is wrong">r-glm2: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411904e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411904e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json r-glm2</failure>
      <system-out>3 wrong, 3 inconclusive, 1,204 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="aic">
      <failure type="wrong" message="the log-likelihood is wrong">r-glm2: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -292.26331  certified -292.26371
   0         55     225                grouped     -47.564426  certified -47.564827
   1        170     225                weighted    -292.26331  certified -292.26371
  25          0       1                proportion  -47.564426  certified -47.564827
  with: extreme probabilities
  seen: in 5 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.35e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, swap
  replay: equivalence replay reports/survey/cases/f351bee9f9.json r-glm2</failure>
      <system-out>11 wrong, 5 imprecise, 1,194 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="df_resid">
      <system-out>1,210 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm2" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm2" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-glm2" name="forms">
      <failure type="wrong" message="the weighted fit diverges, and the library reports convergence">r-glm2: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -2.741122e+15 (reports separation)
  0          1       2               grouped     -1.15789
  1       2108   10773               proportion  -1.15789
                                     certified   -1.15789
  with: cloglog link
  seen: in 2 cases (weighted)
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/8a8fb68526.json r-glm2</failure>
      <system-out>2 wrong, 1,298 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="shuffle">
      <system-out>11 flagged, 1 imprecise, 3 inconclusive, 152 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="split">
      <system-out>12 flagged, 3 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="merge">
      <system-out>19 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="zero_weights">
      <system-out>11 flagged, 3 inconclusive, 150 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="swap">
      <failure type="wrong" message="the log-likelihood is wrong">r-glm2: the log-likelihood is wrong
   x  successes  trials        loglik  individual  -292.26331  certified -292.26371
   0         55     225                grouped     -47.564426  certified -47.564827
   1        170     225                weighted    -292.26331  certified -292.26371
  25          0       1                proportion  -47.564426  certified -47.564827
  with: extreme probabilities
  seen: in 5 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.35e+06 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, swap
  replay: equivalence replay reports/survey/cases/f351bee9f9.json r-glm2

r-glm2: the deviance is wrong
   x  successes  trials        deviance  individual  584.526627  certified 584.527421
   0         55     225                  grouped     83.992496   certified 83.9932969
   1        170     225                  weighted    584.52662   certified 584.527424
  25          0       1                  proportion  83.992496   certified 83.9932969
  with: extreme probabilities
  seen: in 5 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/f351bee9f9.json r-glm2

r-glm2: the Pearson statistic is wrong
     x  successes  trials        pearson  grouped     4.5036e+15  certified 5.411904e+18
  -100          1       1                 individual  4.5036e+15  certified 5.411906e+18
     0        100     400                 weighted    4.5036e+15  certified 5.411904e+18
   2.1        225     300                 proportion  4.5036e+15  certified 5.411904e+18
  with: extreme probabilities
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/68e388d75c.json, at 1e+07 times the error allowed
  contract: clause 10 (pearson), graded wrong; it also breaks swap
  replay: equivalence replay reports/survey/cases/03a4208879.json r-glm2</failure>
      <system-out>4 wrong, 9 flagged, 2 imprecise, 3 inconclusive, 135 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="rescale">
      <system-out>11 flagged, 3 inconclusive, 148 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="shift">
      <system-out>11 flagged, 5 inconclusive, 126 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="offset">
      <system-out>10 flagged, 1 imprecise, 4 inconclusive, 149 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="multiply">
      <system-out>11 flagged, 2 imprecise, 3 inconclusive, 4 not run, 144 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="fitted">
      <system-out>1,210 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="refit">
      <system-out>11 flagged, 3 inconclusive, 149 pass</system-out>
    </testcase>
    <testcase classname="r-glm2" name="inputs">
      <system-out>1,431 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="r-speedglm" tests="27" failures="13" errors="0" skipped="4">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="r-speedglm" name="answer">
      <failure type="refused" message="the grouped fit raises an error on an ordinary problem">r-speedglm: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     Error: system is computationally sing...
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  Error: system is computationally sing...
                                     certified   1.780426
  Error: system is computationally singular: reciprocal condition number = 2.60724e-17
  seen: in 13 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, split
  replay: equivalence replay reports/survey/cases/773f27a770.json r-speedglm

r-speedglm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    3.373737e+15 (not converged)
    0         21      51               individual  -0.2837951
  0.3        346     897               grouped     -0.2837951
                                       proportion  -0.2837951
                                       certified   -0.2837951
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 6 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/4545eb325c.json r-speedglm</failure>
      <system-out>40 refused, 23 flagged, 53 not run, 1,368 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="separation">
      <failure type="missed separation" message="the individual fit misses separation, and reports a maximum where none exists">r-speedglm: the individual fit misses separation, and reports a maximum where none exists
  x  successes  trials        slope  individual  -47.13214
  0          1       1               grouped     -47.13214
  1          0       1               weighted    -47.13214
                                     proportion  -47.13214
                                     certified   no finite maximum (complete separation)
  seen: in 50 cases (individual, grouped, weighted, proportion)
  contract: clause 2 (separation), graded missed separation
  replay: equivalence replay reports/survey/cases/afc269b48a.json r-speedglm</failure>
      <system-out>198 missed separation, 2 flagged, 1,168 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="coef">
      <failure type="wrong" message="the grouped fit is not finite, and the library reports convergence">r-speedglm: the grouped fit is not finite, and the library reports convergence
     x  successes  trials        slope  grouped     NaN
  2020          1       2               individual  NaN
  2021          1       2               weighted    NaN
                                        proportion  NaN
                                        certified   0
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 11 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/5b7fec043d.json r-speedglm

r-speedglm: the grouped fit is wrong, and the library reports convergence
    x  successes  trials
   -1          8      13
    2       2500    2501
  6.5          1       2
  slope  grouped     0.6262455
         weighted    Error: system is computationally singular: reciprocal condition number = 3.14215e-17
         proportion  0.6262455
         certified   0.1554629
  the coefficients are 4.13 standard errors from the maximum
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (grouped, proportion)
  worst: cases/3b3884c826.json, at 1.88e+03 times the error allowed
  contract: clause 3 (coef), graded wrong
  replay: equivalence replay reports/survey/cases/3f5d0466d6.json r-speedglm

r-speedglm: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -1.041521
   0         75     100               individual  -1.041521
   1         50     200               weighted    -1.041521
  12          1       1               proportion  -1.041521
                                      certified   -0.2832674
  the coefficients are 4.95 standard errors from the maximum
  with: probit link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/76b7c139ed.json, at 873 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/49cafa02da.json r-speedglm

r-speedglm: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -1.80144e+15
  0          1       2               individual  -0.9419272
  2         25     250               grouped     -0.9419272
                                     proportion  -0.9419272
                                     certified   -0.9419272
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/a4f662d110.json r-speedglm

r-speedglm: the weighted fit is wrong, and the library reports convergence
  x  offset  successes  trials        slope  weighted    -41.16682
  0      -1          1       2               individual  0.5739798
  1      -3          5       6               grouped     0.5739759
  1    -1.7          1       7               proportion  0.5739759
  1    -0.6          1       2               certified   0.5740046
  the coefficients are 96.1 standard errors from the maximum
  with: cloglog link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  worst: cases/824dacd2ce.json, at 1.15e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/ad73c97530.json r-speedglm</failure>
      <system-out>65 wrong, 16 inconclusive, 1,087 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="se">
      <system-out>7 imprecise, 25 inconclusive, 1,055 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="cov">
      <system-out>7 imprecise, 25 inconclusive, 1,055 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="loglik">
      <failure type="wrong" message="the grouped log-likelihood is wrong">r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm</failure>
      <system-out>788 wrong, 299 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="deviance">
      <failure type="wrong" message="the deviance is wrong">r-speedglm: the deviance is wrong
   x  successes  trials        deviance  individual  841.68    certified 841.4372
   0         55     225                  grouped     90.87877  certified 90.63597
   1        340     450                  weighted    841.68    certified 841.4372
  25          0       1                  proportion  90.87877  certified 90.63597
  with: extreme probabilities
  seen: in 18 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong; it also breaks null_deviance, offset
  replay: equivalence replay reports/survey/cases/1025be397a.json r-speedglm</failure>
      <system-out>10 wrong, 1,077 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="null_deviance">
      <failure type="wrong" message="the deviance is wrong">r-speedglm: the deviance is wrong
   x  successes  trials        deviance  individual  841.68    certified 841.4372
   0         55     225                  grouped     90.87877  certified 90.63597
   1        340     450                  weighted    841.68    certified 841.4372
  25          0       1                  proportion  90.87877  certified 90.63597
  with: extreme probabilities
  seen: in 18 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong; it also breaks null_deviance, offset
  replay: equivalence replay reports/survey/cases/1025be397a.json r-speedglm

r-speedglm: the null deviance is wrong
  x  offset  successes  trials        null_deviance  individual  5.545177  certified 6.506094
  0       0          1       2                       grouped     0         certified 0.9609161
  1       2          1       2                       weighted    5.545177  certified 6.506094
                                                     proportion  0         certified 0.9609161
  with: an offset
  seen: in 121 cases (individual, grouped, weighted, proportion)
  worst: cases/aae3ba6e3e.json, at 9.38e+06 times the error allowed
  contract: clause 9 (null_deviance), graded wrong; it also breaks offset
  replay: equivalence replay reports/survey/cases/d043532611.json r-speedglm</failure>
      <system-out>108 wrong, 979 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="pearson">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="aic">
      <failure type="wrong" message="the grouped log-likelihood is wrong">r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm</failure>
      <system-out>788 wrong, 299 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="df_resid">
      <system-out>1,087 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="forms">
      <failure type="wrong" message="the grouped fit is wrong, and the library reports convergence">r-speedglm: the grouped fit is wrong, and the library reports convergence
   x  successes  trials        slope  grouped     -1.041521
   0         75     100               individual  -1.041521
   1         50     200               weighted    -1.041521
  12          1       1               proportion  -1.041521
                                      certified   -0.2832674
  the coefficients are 4.95 standard errors from the maximum
  with: probit link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (individual, grouped, weighted, proportion)
  worst: cases/76b7c139ed.json, at 873 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/49cafa02da.json r-speedglm

r-speedglm: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -1.80144e+15
  0          1       2               individual  -0.9419272
  2         25     250               grouped     -0.9419272
                                     proportion  -0.9419272
                                     certified   -0.9419272
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/a4f662d110.json r-speedglm

r-speedglm: the weighted fit is wrong, and the library reports convergence
  x  offset  successes  trials        slope  weighted    -41.16682
  0      -1          1       2               individual  0.5739798
  1      -3          5       6               grouped     0.5739759
  1    -1.7          1       7               proportion  0.5739759
  1    -0.6          1       2               certified   0.5740046
  the coefficients are 96.1 standard errors from the maximum
  with: cloglog link, an offset
  cause: not a loose default, since tight solver settings do not mend it
  worst: cases/824dacd2ce.json, at 1.15e+04 times the error allowed
  contract: clause 3 (coef), graded wrong; it also breaks forms
  replay: equivalence replay reports/survey/cases/ad73c97530.json r-speedglm

r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm

r-speedglm: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     Error: system is computationally sing...
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  Error: system is computationally sing...
                                     certified   1.780426
  Error: system is computationally singular: reciprocal condition number = 2.60724e-17
  seen: in 13 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, split
  replay: equivalence replay reports/survey/cases/773f27a770.json r-speedglm

r-speedglm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    3.373737e+15 (not converged)
    0         21      51               individual  -0.2837951
  0.3        346     897               grouped     -0.2837951
                                       proportion  -0.2837951
                                       certified   -0.2837951
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 6 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/4545eb325c.json r-speedglm</failure>
      <system-out>1,326 wrong, 12 refused, 428 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="shuffle">
      <system-out>1 imprecise, 3 inconclusive, 138 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="split">
      <failure type="wrong" message="the weighted fit diverges, and the library reports convergence">r-speedglm: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -1.80144e+15
  0          1       2               individual  -0.9419272
  2         25     250               grouped     -0.9419272
                                     proportion  -0.9419272
                                     certified   -0.9419272
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/a4f662d110.json r-speedglm

r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm

r-speedglm: the grouped fit raises an error on an ordinary problem
  x  successes  trials        slope  grouped     Error: system is computationally sing...
  0         13      26               individual  1.780426
  2         50     500               weighted    1.780426
  4        100     101               proportion  Error: system is computationally sing...
                                     certified   1.780426
  Error: system is computationally singular: reciprocal condition number = 2.60724e-17
  seen: in 13 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, split
  replay: equivalence replay reports/survey/cases/773f27a770.json r-speedglm</failure>
      <system-out>3 wrong, 1 refused, 2 flagged, 3 inconclusive, 132 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="merge">
      <failure type="wrong" message="the grouped log-likelihood is wrong">r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm</failure>
      <system-out>6 wrong, 15 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="zero_weights">
      <failure type="wrong" message="the grouped log-likelihood is wrong">r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm</failure>
      <system-out>10 wrong, 3 inconclusive, 130 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="swap">
      <system-out>1 flagged, 2 imprecise, 3 inconclusive, 124 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="rescale">
      <system-out>3 inconclusive, 134 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="shift">
      <system-out>3 flagged, 6 inconclusive, 110 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="offset">
      <failure type="wrong" message="the deviance is wrong">r-speedglm: the deviance is wrong
   x  successes  trials        deviance  individual  841.68    certified 841.4372
   0         55     225                  grouped     90.87877  certified 90.63597
   1        340     450                  weighted    841.68    certified 841.4372
  25          0       1                  proportion  90.87877  certified 90.63597
  with: extreme probabilities
  seen: in 18 cases (individual, grouped, weighted, proportion)
  worst: cases/510a80fcc1.json, at 9.48e+06 times the error allowed
  contract: clause 8 (deviance), graded wrong; it also breaks null_deviance, offset
  replay: equivalence replay reports/survey/cases/1025be397a.json r-speedglm

r-speedglm: the null deviance is wrong
  x  offset  successes  trials        null_deviance  individual  5.545177  certified 6.506094
  0       0          1       2                       grouped     0         certified 0.9609161
  1       2          1       2                       weighted    5.545177  certified 6.506094
                                                     proportion  0         certified 0.9609161
  with: an offset
  seen: in 121 cases (individual, grouped, weighted, proportion)
  worst: cases/aae3ba6e3e.json, at 9.38e+06 times the error allowed
  contract: clause 9 (null_deviance), graded wrong; it also breaks offset
  replay: equivalence replay reports/survey/cases/d043532611.json r-speedglm</failure>
      <system-out>109 wrong, 2 inconclusive, 28 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="multiply">
      <failure type="wrong" message="the weighted fit diverges, and the library reports convergence">r-speedglm: the weighted fit diverges, and the library reports convergence
  x  successes  trials        slope  weighted    -1.80144e+15
  0          1       2               individual  -0.9419272
  2         25     250               grouped     -0.9419272
                                     proportion  -0.9419272
                                     certified   -0.9419272
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 10 cases (individual, grouped, weighted, proportion)
  contract: clause 3 (coef), graded wrong; it also breaks forms, split, multiply
  replay: equivalence replay reports/survey/cases/a4f662d110.json r-speedglm

r-speedglm: the grouped log-likelihood is wrong
  x  successes  trials        loglik  grouped     -2.256116  certified -1.504077
  0          1       3                individual  -3.295837  certified -3.295837
  1          1       2                weighted    -2.890372  certified -3.295837
                                      proportion  -2.256116  certified -1.504077
  seen: in 283 cases (individual, grouped, weighted, proportion)
  worst: cases/5332084867.json, at 1.98e+14 times the error allowed
  contract: clause 7 (loglik), graded wrong; it also breaks aic, forms, split, merge, zero_weights, multiply
  replay: equivalence replay reports/survey/cases/aa24df3d18.json r-speedglm

r-speedglm: the weighted fit does not converge on an ordinary problem
    x  successes  trials        slope  weighted    3.373737e+15 (not converged)
    0         21      51               individual  -0.2837951
  0.3        346     897               grouped     -0.2837951
                                       proportion  -0.2837951
                                       certified   -0.2837951
  with: cloglog link
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 6 cases (individual, grouped, weighted, proportion)
  contract: clause 1 (answer), graded refused; it also breaks forms, multiply
  replay: equivalence replay reports/survey/cases/4545eb325c.json r-speedglm</failure>
      <system-out>5 wrong, 2 refused, 2 imprecise, 3 inconclusive, 4 not run, 125 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="fitted">
      <system-out>1,087 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="refit">
      <system-out>3 inconclusive, 136 pass</system-out>
    </testcase>
    <testcase classname="r-speedglm" name="inputs">
      <system-out>1,394 pass</system-out>
    </testcase>
  </testsuite>
  <testsuite name="spark" tests="27" failures="2" errors="0" skipped="10">
    <properties>
      <property name="partial" value="false" />
      <property name="seed" value="0" />
    </properties>
    <testcase classname="spark" name="answer">
      <system-out>2 flagged, 2 not run, 65 pass</system-out>
    </testcase>
    <testcase classname="spark" name="separation">
      <system-out>9 flagged, 56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="coef">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="se">
      <failure type="refused" message="the proportion standard error raises an error on an ordinary problem">spark: the proportion standard error raises an error on an ordinary problem
  successes  trials        se  proportion  refused
          1       2            individual  pass
                               weighted    pass
  UnsupportedOperationException: No Std. Error of coefficients available for this
  GeneralizedLinearRegressionModel
  with: no covariate
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (proportion)
  contract: clause 4 (se), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/9608ddd999.json spark</failure>
      <system-out>2 refused, 3 flagged, 51 pass</system-out>
    </testcase>
    <testcase classname="spark" name="cov">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="loglik">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="deviance">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="null_deviance">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="pearson">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="aic">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="df_resid">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="probe_loglik">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="score">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="hessian">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="forms">
      <failure type="refused" message="the proportion standard error raises an error on an ordinary problem">spark: the proportion standard error raises an error on an ordinary problem
  successes  trials        se  proportion  refused
          1       2            individual  pass
                               weighted    pass
  UnsupportedOperationException: No Std. Error of coefficients available for this
  GeneralizedLinearRegressionModel
  with: no covariate
  cause: not a loose default, since tight solver settings do not mend it
  seen: in 2 cases (proportion)
  contract: clause 4 (se), graded refused; it also breaks forms
  replay: equivalence replay reports/survey/cases/9608ddd999.json spark</failure>
      <system-out>2 refused, 54 pass</system-out>
    </testcase>
    <testcase classname="spark" name="shuffle">
      <system-out>1 pass</system-out>
    </testcase>
    <testcase classname="spark" name="split">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="merge">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="zero_weights">
      <skipped message="1 flagged" />
      <system-out>1 flagged</system-out>
    </testcase>
    <testcase classname="spark" name="swap">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="rescale">
      <system-out>2 pass</system-out>
    </testcase>
    <testcase classname="spark" name="shift">
      <system-out>2 pass</system-out>
    </testcase>
    <testcase classname="spark" name="offset">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="multiply">
      <skipped message="no fit was judged" />
      <system-out>no fit was judged</system-out>
    </testcase>
    <testcase classname="spark" name="fitted">
      <system-out>56 pass</system-out>
    </testcase>
    <testcase classname="spark" name="refit">
      <system-out>1 pass</system-out>
    </testcase>
    <testcase classname="spark" name="inputs">
      <system-out>67 pass</system-out>
    </testcase>
  </testsuite>
</testsuites>
