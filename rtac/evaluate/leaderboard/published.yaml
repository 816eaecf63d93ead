# Figures that others measured, in percent, seconds and dollars. They are shown, never ranked.
rtac:
  title: Published by RTaC
  note: >-
    Not measured here. The source does not say which test sets it averages, its scorer had no
    checker, and its local models ran on an A100.
  columns:
    f1: F1
    json_similarity: JSON similarity
    latency: Latency, s
    cost: Cost, $
  models:
    GPT-4: [86.82, 74.88, 7.32, 0.0341]
    GPT-4 writing code: [93.93, 87.79, 6.88, 0.0312]
    CodeLlama 7B: [93.22, 87.42, 7.56, 0.0086]
    DeepSeek 1.3B: [93.28, 85.73, 5.25, 0.0060]
bfcl:
  title: Published for BFCL
  note: >-
    Not measured here. Accuracy on the BFCL leaderboard of 2026-04-12; FunctionGemma from its
    model card.
  columns:
    simple: simple
    multiple: multiple
    parallel: parallel
    parallel-multiple: parallel multiple
    irrelevance: irrelevance
  models:
    FunctionGemma 270M: [61.6, 63.5, 39.0, 29.5, 73.7]
    Granite-4.0 350M: [83.0, 84.5, 70.0, 55.5, 76.7]
    Hammer2.1 1.5B: [89.75, 92.0, 85.5, 80.5, 87.1]
