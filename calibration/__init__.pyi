from .band import Band as Band
from .normalise import normalise_crop as normalise_crop
