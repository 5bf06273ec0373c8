# In o200k_base tokens. Tables use `budget`; the plot of answer-shown uses all of `budgets`.
budget: 800
budgets: [250, 500, 800, 1200, 2000, 3000]
