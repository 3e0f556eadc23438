float exposures_share(float weight, float total) {
    return total > 0.0 ? weight / total : 0.0;
}
