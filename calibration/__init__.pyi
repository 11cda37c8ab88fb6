from .band import Band as Band
from .levels import normalise_frame as normalise_frame
from .normalise import normalise_crop as normalise_crop
from .speckle import despeckle as despeckle
