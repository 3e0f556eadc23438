"""Usage: vision.py FOLDER. Writes what NumPy, OpenCV and scikit-image make of FOLDER/photo.png and grey.png, as floats."""
import sys

import cv2
import numpy as np
from skimage.feature import corner_harris, match_template, peak_local_max
from skimage.filters import threshold_sauvola
from skimage.registration import phase_cross_correlation

folder = sys.argv[1]
photo = np.ascontiguousarray(cv2.imread(folder + "/photo.png")[..., ::-1])
grey = cv2.imread(folder + "/grey.png", cv2.IMREAD_GRAYSCALE)
rgb, field = photo.astype("f4") / 255, grey / 255
spectrum = np.fft.fft2(field[:61, :90])
harris = corner_harris(field, k=0.04, sigma=1) / 256
# OpenCV has pixel centres at whole numbers.
camera = np.array([[80, 0, 50 - 0.5], [0, 75, 30 - 0.5], [0, 0, 1]])
bracket = [np.clip(photo * gain, 0, 255).astype("f4") for gain in (0.4, 1.0, 1.3)]

for name, result in {
    "fft": np.dstack([spectrum.real, spectrum.imag]),
    "convolve": cv2.filter2D(field, -1, field[:30, :41] / field[:30, :41].sum(), borderType=cv2.BORDER_REFLECT),
    "match": cv2.matchTemplate(rgb, rgb[20:37, 30:50], cv2.TM_CCOEFF_NORMED),
    "match_grey": match_template(field, field[20:37, 30:50]),
    "otsu": cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)[1],
    "sauvola": field > threshold_sauvola(field, 15, 0.2, 0.5),
    "corners": harris,
    "peaks": peak_local_max(harris[8:-8, 8:-8], min_distance=4, num_peaks=10, exclude_border=False)[:, ::-1],
    "shift": phase_cross_correlation(field[:48, :80], field[5:53, 9:89], return_error=False)[::-1],
    "undistort": cv2.undistort(rgb, camera, np.array([-0.3, 0.1, 0.01, -0.02, 0.03])),
    "denoise": cv2.fastNlMeansDenoising(photo, None, 0.08 * 255, 7, 11) / 255,
    "merge": cv2.createMergeMertens(1, 1, 1).process(bracket),
}.items():
    if result.ndim == 3 and result.shape[2] == 3:
        result = np.dstack([result, np.ones(result.shape[:2])])
    result.astype("f4").tofile(f"{folder}/{name}.raw")
