/* ---- Explanations ---- */
