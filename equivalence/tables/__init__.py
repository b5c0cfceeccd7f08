"""A user's own data: reading it, grouping it for a formula, and writing it in another form.

files, text, header    a file becomes a Source, whose rows stay in the engine
source                 so does a data frame
formula, expressions   a model, and its factors
syntax                 which columns a factor reads, and whether it reads them row by row
cells                  the one query: distinct raw values, with their counts
values                 the type of each column, from all of its values
outcomes, factors      the response and the formula's factors, on those cells
design, groups         the design matrix, and the groups of equal design rows
forms, writing         the other forms of the table, and their files
"""
