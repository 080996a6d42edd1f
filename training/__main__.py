"""Makes the committed weights, and the tests' pictures and saved outputs, from nothing but a seed."""

from multiprocessing import Pool

from training.export import export
from training.fit import COURSES, fit
from training.samples import write_samples

if __name__ == "__main__":
    with Pool(len(COURSES)) as pool:
        pool.map(fit, COURSES)
    export()
    write_samples()
