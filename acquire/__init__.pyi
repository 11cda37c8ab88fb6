from .datasets.manifest import Record as Record
from .datasets.manifest import read_dataset as read_dataset
from .datasets.simulate import simulate_dataset as simulate_dataset
from .models import model_folder as model_folder
from .tables import read_table as read_table
from .tables import write_table as write_table
