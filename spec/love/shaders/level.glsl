const float LEVEL = 0.25;
