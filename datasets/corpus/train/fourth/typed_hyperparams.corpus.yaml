tools:
- name: ml.grid_search
  description: Try every combination of hyperparameter values for a model.
  parameters:
    model: {enum: [random_forest, svm, knn, logistic_regression], required: true, description: The estimator.}
    grid: {type: object, required: true, description: A map from hyperparameter name to the list of values to try.}
    folds: {type: integer, description: The number of cross-validation folds.}
    scoring: {enum: [accuracy, f1, roc_auc], description: The score to maximize.}
- name: ml.train_forest
  description: Train one random forest.
  parameters:
    dataset: {type: string, required: true, description: The dataset name.}
    n_trees: {type: integer, description: The number of trees.}
    max_depth: {type: integer, description: The greatest depth of a tree.}
    min_leaf: {type: integer, description: The fewest samples in a leaf.}
    max_features: {type: integer, description: The features considered at each split.}
    seed: {type: integer, description: The random seed.}
requests:
- query: Grid search an SVM over C of 0.1, 1 and 10 and kernel of linear and rbf.
  code: |-
    var_1 = ml.grid_search(model="svm", grid={"C": [0.1, 1, 10], "kernel": ["linear", "rbf"]})
- query: Train a forest on credit_risk with seed 9, at least 4 samples per leaf, depth up to 12 and 350 trees.
  code: var_1 = ml.train_forest(dataset="credit_risk", n_trees=350, max_depth=12, min_leaf=4, seed=9)
- query: Which n_neighbors out of 3, 5, 9 and 15 gives k-nearest neighbors the best F1 under 10-fold cross-validation?
  code: |-
    var_1 = ml.grid_search(model="knn", grid={"n_neighbors": [3, 5, 9, 15]}, folds=10, scoring="f1")
- query: Train three forests on soil, with 50, 200 and 800 trees.
  code: |-
    var_1 = ml.train_forest(dataset="soil", n_trees=50)
    var_2 = ml.train_forest(dataset="soil", n_trees=200)
    var_3 = ml.train_forest(dataset="soil", n_trees=800)
- query: Fit a random forest to the telco_2026 dataset.
  code: var_1 = ml.train_forest(dataset="telco_2026")
- query: Tune C over 0.01 and 0.5 for logistic regression by area under the ROC curve, and do the same for a support vector machine.
  code: |-
    var_1 = ml.grid_search(model="logistic_regression", grid={"C": [0.01, 0.5]}, scoring="roc_auc")
    var_2 = ml.grid_search(model="svm", grid={"C": [0.01, 0.5]}, scoring="roc_auc")
- query: Deploy my best model behind an endpoint.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Train a random forest of 120 trees with depth 6.
  code: |-
    var_1 = ask_user(question="What is the dataset?")
    var_2 = ml.train_forest(dataset=var_1, n_trees=120, max_depth=6)
- query: On genes_a, grow 500 trees that look at 30 features per split. Repeat it on genes_b with the depth limited to 8.
  code: |-
    var_1 = ml.train_forest(dataset="genes_a", n_trees=500, max_features=30)
    var_2 = ml.train_forest(dataset="genes_b", n_trees=500, max_depth=8, max_features=30)
- query: Search a random forest grid where max_depth runs from 3 to 6 and n_trees is 100 or 300.
  code: |-
    var_1 = ml.grid_search(model="random_forest", grid={"max_depth": [3, 4, 5, 6], "n_trees": [100, 300]})
- query: Run a 5-fold KNN search with weights uniform and distance. As a baseline, also train a 64-tree forest on digits.
  code: |-
    var_1 = ml.grid_search(model="knn", grid={"weights": ["uniform", "distance"]}, folds=5)
    var_2 = ml.train_forest(dataset="digits", n_trees=64)
- query: Using 7 features per split, a minimum leaf size of 2 and a maximum depth of 20, build a forest for clicks.
  code: var_1 = ml.train_forest(dataset="clicks", max_depth=20, min_leaf=2, max_features=7)
