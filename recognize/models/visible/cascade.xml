<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>16</width>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stages>
    <_>
      <stageThreshold>-1</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 0</internalNodes>
          <leafValues>
            0 0</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.5383394789863225</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1 -0.017575137317180634</internalNodes>
          <leafValues>
            0.50997490037658133 -0.45489464929273454</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 0.04807165265083313</internalNodes>
          <leafValues>
            -0.38026160809102233 0.4154238486001145</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -0.01767817884683609</internalNodes>
          <leafValues>
            0.44294357111352844 -0.31552030251466667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 0.020281001925468445</internalNodes>
          <leafValues>
            -0.24563174470240362 0.4945773638054321</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 0.014648672193288803</internalNodes>
          <leafValues>
            -0.14193117438549538 0.53703429932027091</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2663916658748136</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 6 -0.029072791337966919</internalNodes>
          <leafValues>
            0.47569574300418943 -0.47574802080244072</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -0.012053266167640686</internalNodes>
          <leafValues>
            0.36212846877053706 -0.43886749656796831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 0.060561954975128174</internalNodes>
          <leafValues>
            -0.29721448116452853 0.50182930833460215</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 0.0098261237144470215</internalNodes>
          <leafValues>
            -0.24625357820763363 0.39738392773432257</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -0.034751027822494507</internalNodes>
          <leafValues>
            0.32554695000906042 -0.23858846312963436</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 0.02219216525554657</internalNodes>
          <leafValues>
            -0.16664501007853466 0.40718672041352205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -0.054175928235054016</internalNodes>
          <leafValues>
            0.4871245565610498 -0.12414742565295375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -0.0081742871552705765</internalNodes>
          <leafValues>
            0.54223005703634786 -0.11609800036525678</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -0.01207350566983223</internalNodes>
          <leafValues>
            0.53457861680978669 -0.11417295371249296</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2106616777887256</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 15 -0.021979212760925293</internalNodes>
          <leafValues>
            0.53942905086785919 -0.32210788903068083</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 0.054461121559143066</internalNodes>
          <leafValues>
            -0.33672253379470363 0.39885530397310892</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -0.043558135628700256</internalNodes>
          <leafValues>
            0.47802095582884002 -0.25403473138479038</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 0.090345680713653564</internalNodes>
          <leafValues>
            -0.26823268610634921 0.3821949754800556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -0.023260027170181274</internalNodes>
          <leafValues>
            0.34817193685332676 -0.24175771634946458</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -0.070637360215187073</internalNodes>
          <leafValues>
            0.52669127158705675 -0.13078340791034995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 0.028384387493133545</internalNodes>
          <leafValues>
            -0.13581545186705066 0.47750177622294787</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 0.012926600873470306</internalNodes>
          <leafValues>
            -0.2105660418406109 0.3007060327949595</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 0.048885807394981384</internalNodes>
          <leafValues>
            -0.16151881610865515 0.38006544410956561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -0.0034238845109939575</internalNodes>
          <leafValues>
            0.31847051562789042 -0.15510675399168175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -0.011361677199602127</internalNodes>
          <leafValues>
            0.31534767470544894 -0.18296543736238757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 0.033409513533115387</internalNodes>
          <leafValues>
            0.081736977665140167 -0.60908458955759681</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 0.020951159298419952</internalNodes>
          <leafValues>
            0.067816183561303423 -0.6323070881773496</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 0.0022249370813369751</internalNodes>
          <leafValues>
            -0.11863016552789239 0.38202194723414878</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1914781252853235</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 29 0.027657866477966309</internalNodes>
          <leafValues>
            -0.45060059822652165 0.3236714438397586</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 0.070748656988143921</internalNodes>
          <leafValues>
            -0.28824712027600291 0.35063140102316831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 0.010644599795341492</internalNodes>
          <leafValues>
            -0.32252894855194586 0.27864421685886331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 0.15008682012557983</internalNodes>
          <leafValues>
            -0.23008041896242074 0.2986654364928007</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 0.022014252841472626</internalNodes>
          <leafValues>
            -0.19619730170395716 0.35230957656471457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -0.018443576991558075</internalNodes>
          <leafValues>
            0.41840694714019466 -0.15584644674491355</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 0.10827000439167023</internalNodes>
          <leafValues>
            0.070176720926448846 -0.75962269114812864</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 0.015542909502983093</internalNodes>
          <leafValues>
            -0.11632716095166155 0.46567681311766707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -0.013995718210935593</internalNodes>
          <leafValues>
            0.43883319276618632 -0.13544603185114762</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 0.0043221749365329742</internalNodes>
          <leafValues>
            -0.12905324618854963 0.37226836284784981</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 -0.0080727227032184601</internalNodes>
          <leafValues>
            -0.61858263419429804 0.077966104372012429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 0.0070795454084873199</internalNodes>
          <leafValues>
            0.077599963091616694 -0.57019958132028026</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 0.0078453868627548218</internalNodes>
          <leafValues>
            -0.28173131812798585 0.14761291803859802</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 0.015693403780460358</internalNodes>
          <leafValues>
            0.089289470257971723 -0.45416802996146333</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -0.012838475406169891</internalNodes>
          <leafValues>
            0.32298407733218698 -0.1276359934400553</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -0.13981965184211731</internalNodes>
          <leafValues>
            -0.91851627689143056 0.043762264402326258</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 0.26453268527984619</internalNodes>
          <leafValues>
            0.048652232448443335 -0.60821340087236564</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 0.002544209361076355</internalNodes>
          <leafValues>
            -0.19837930028039605 0.19668025515532794</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -0.010976351797580719</internalNodes>
          <leafValues>
            -0.58023051201428966 0.062147137826843821</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -0.0089424345642328262</internalNodes>
          <leafValues>
            0.33165183342723692 -0.113034224589219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 0.017282992601394653</internalNodes>
          <leafValues>
            0.0625969942282113 -0.59342248292816757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 0.02812628448009491</internalNodes>
          <leafValues>
            -0.19161864886092636 0.17667721787900803</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1453639972761431</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 51 -0.012604318559169769</internalNodes>
          <leafValues>
            0.30737843298489925 -0.30330881606613497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -0.044271886348724365</internalNodes>
          <leafValues>
            0.3095279215373018 -0.23383871096434022</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -0.02489665150642395</internalNodes>
          <leafValues>
            0.30604169008988469 -0.26262015028296487</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -0.1377098560333252</internalNodes>
          <leafValues>
            0.44726132804895052 -0.16068304347731827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 0.0058933328837156296</internalNodes>
          <leafValues>
            -0.17487087177031588 0.33820468338550252</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 0.033375978469848633</internalNodes>
          <leafValues>
            -0.28030234071959148 0.20572113449838739</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -0.019587807357311249</internalNodes>
          <leafValues>
            0.53830749157146052 -0.11241722008836644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -0.010615412145853043</internalNodes>
          <leafValues>
            0.28684055202889336 -0.17586297683517399</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 0.027920648455619812</internalNodes>
          <leafValues>
            -0.1187247887401542 0.37458133393004661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 -0.02180766686797142</internalNodes>
          <leafValues>
            0.44495783345868417 -0.10633247848685384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -0.044002264738082886</internalNodes>
          <leafValues>
            0.28303998802197339 -0.13683088964472256</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -0.02615664154291153</internalNodes>
          <leafValues>
            0.41247549244329529 -0.12433052953644698</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 0.066178709268569946</internalNodes>
          <leafValues>
            0.081098732870687792 -0.59182847644820313</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 -0.072496429085731506</internalNodes>
          <leafValues>
            -0.56380024047494992 0.058490346169913172</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 0.050038814544677734</internalNodes>
          <leafValues>
            -0.12491498415859838 0.26803680949129727</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 0.072550490498542786</internalNodes>
          <leafValues>
            0.054107502098576704 -0.63255400865496492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 0.096875280141830444</internalNodes>
          <leafValues>
            0.037100769913125976 -0.7284610829934256</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -0.010395864024758339</internalNodes>
          <leafValues>
            -0.64148928964008323 0.041059880376598384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -0.028286769986152649</internalNodes>
          <leafValues>
            0.20417050642554946 -0.15462938955358729</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 0.016204945743083954</internalNodes>
          <leafValues>
            -0.15841879982461018 0.20709818177030903</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 0.025305300951004028</internalNodes>
          <leafValues>
            -0.075746371212002089 0.44253327917953328</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -0.0063636954873800278</internalNodes>
          <leafValues>
            0.32303310893699394 -0.085782549027306754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 0.042081490159034729</internalNodes>
          <leafValues>
            -0.089644920968412159 0.35181046788763781</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 0.011902876198291779</internalNodes>
          <leafValues>
            -0.075662063088788215 0.38284708952383995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -0.0764942467212677</internalNodes>
          <leafValues>
            -0.7971587266610265 0.03795984843155327</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -0.0029138624668121338</internalNodes>
          <leafValues>
            0.23587911470636769 -0.12091954766423538</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 0.014664448797702789</internalNodes>
          <leafValues>
            0.057037377360497986 -0.49165203356640486</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -0.16956794261932373</internalNodes>
          <leafValues>
            -0.73818530834617413 0.032379454454933336</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 0.014598265290260315</internalNodes>
          <leafValues>
            0.028095705088051606 -0.68833287682245115</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 0.025181174278259277</internalNodes>
          <leafValues>
            -0.11225611031802103 0.21563235789858626</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -0.016343474388122559</internalNodes>
          <leafValues>
            0.2897119713291631 -0.082997247177993519</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -0.014827661216259003</internalNodes>
          <leafValues>
            0.25301277242971371 -0.097570899197767014</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1574777632236757</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 83 -0.051816493272781372</internalNodes>
          <leafValues>
            0.32525879205904157 -0.26564344150364105</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 0.030296012759208679</internalNodes>
          <leafValues>
            -0.25669244579144873 0.29377544768613362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 0.07836855947971344</internalNodes>
          <leafValues>
            -0.2470502167876798 0.31907440593715597</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 0.049256816506385803</internalNodes>
          <leafValues>
            -0.22264125491369513 0.27299873421052695</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -0.034453049302101135</internalNodes>
          <leafValues>
            -0.49808901026167102 0.10735195781397171</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 0.0278974249958992</internalNodes>
          <leafValues>
            -0.1004599266489956 0.50215118088688182</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 0.0065703894942998886</internalNodes>
          <leafValues>
            -0.1718436284578839 0.32049248752161386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -0.062583990395069122</internalNodes>
          <leafValues>
            0.33408616308297207 -0.15036116596114699</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 0.037614226341247559</internalNodes>
          <leafValues>
            -0.091552596477795206 0.4448892007283296</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 0.0073754768818616867</internalNodes>
          <leafValues>
            0.073663351065282601 -0.55217038558629539</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -0.0061415974050760269</internalNodes>
          <leafValues>
            -0.40621807318749503 0.089710416497372117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -0.0024953000247478485</internalNodes>
          <leafValues>
            0.20420607005677074 -0.18747942276988086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 0.030213363468647003</internalNodes>
          <leafValues>
            -0.1117142222530995 0.3254979750987177</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -0.066368222236633301</internalNodes>
          <leafValues>
            0.36460579698302725 -0.096343419608177341</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 0.0055772550404071808</internalNodes>
          <leafValues>
            -0.13982031754942079 0.24127465200557058</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -0.0027661062777042389</internalNodes>
          <leafValues>
            0.12668432076359717 -0.26367464826455378</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -0.052312083542346954</internalNodes>
          <leafValues>
            -0.57386939058657294 0.058333770165612982</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 0.020080149173736572</internalNodes>
          <leafValues>
            -0.1651176164210581 0.18709445138972233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 0.30949625372886658</internalNodes>
          <leafValues>
            0.040000042802203463 -0.65953066967465435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 0.016914766281843185</internalNodes>
          <leafValues>
            0.027563452957699935 -0.75669812264460579</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 0.0051072128117084503</internalNodes>
          <leafValues>
            -0.12168059132713151 0.20741631591683971</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 0.055918216705322266</internalNodes>
          <leafValues>
            -0.091545192683234106 0.31988638082980431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 0.0088084843009710312</internalNodes>
          <leafValues>
            -0.092532025153107378 0.32391540796869717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -0.047613263130187988</internalNodes>
          <leafValues>
            0.29062551396411579 -0.086821364548466645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 0.0098082758486270905</internalNodes>
          <leafValues>
            -0.09507709379926288 0.34687282033082584</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -0.067204795777797699</internalNodes>
          <leafValues>
            -0.46216664891302039 0.0552245898138813</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -0.0080480910837650299</internalNodes>
          <leafValues>
            0.30750808897737314 -0.077944527282352835</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 0.0086899697780609131</internalNodes>
          <leafValues>
            0.037866538201255455 -0.64049188544851121</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 0.020901612937450409</internalNodes>
          <leafValues>
            -0.12682112066196136 0.17934783755317443</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 0.010791085660457611</internalNodes>
          <leafValues>
            -0.12091849180542356 0.2527217199571945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 0.0336332768201828</internalNodes>
          <leafValues>
            -0.087245252533310461 0.27993273235036664</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -0.11335205286741257</internalNodes>
          <leafValues>
            -0.78003387473524322 0.032397310964901664</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 0.0052208676934242249</internalNodes>
          <leafValues>
            0.038590726535267676 -0.54516618237616898</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -0.085760824382305145</internalNodes>
          <leafValues>
            -0.42408105366424126 0.053145246619298751</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -0.011512048542499542</internalNodes>
          <leafValues>
            0.14327658860367204 -0.15577560938654225</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -0.013960486277937889</internalNodes>
          <leafValues>
            -0.70383468532425586 0.032066753656526018</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 0.014704622328281403</internalNodes>
          <leafValues>
            0.040706285928115475 -0.47771478395220002</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -0.0017190203070640564</internalNodes>
          <leafValues>
            0.19129415534772715 -0.10804329775845502</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 0.015846937894821167</internalNodes>
          <leafValues>
            -0.073126432983298129 0.2685989928471923</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 0.0060302279889583588</internalNodes>
          <leafValues>
            -0.096856383885490907 0.2784232276132052</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 0.064155235886573792</internalNodes>
          <leafValues>
            0.045750480220965943 -0.45989168730496593</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 -0.045682400465011597</internalNodes>
          <leafValues>
            0.28364107821056339 -0.070427324196640842</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 0.022906869649887085</internalNodes>
          <leafValues>
            -0.075125302343197545 0.2874631834434252</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 0.0073183383792638779</internalNodes>
          <leafValues>
            0.047014561702359646 -0.38990323609163813</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -0.0063008870929479599</internalNodes>
          <leafValues>
            -0.37542123236527963 0.05699933288438308</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1461546790686927</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 128 -0.046924635767936707</internalNodes>
          <leafValues>
            0.25059483807886795 -0.2726606492884508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 0.05747377872467041</internalNodes>
          <leafValues>
            -0.300904233784557 0.2105205651327188</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -0.001819070428609848</internalNodes>
          <leafValues>
            0.17591612828635628 -0.30933831885057261</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 0.018743231892585754</internalNodes>
          <leafValues>
            -0.22243173146551973 0.2408343183895881</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -0.085022985935211182</internalNodes>
          <leafValues>
            0.28487861700258538 -0.15398749013576951</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -0.0066568069159984589</internalNodes>
          <leafValues>
            0.20700216164065002 -0.1917647661046995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 0.055868193507194519</internalNodes>
          <leafValues>
            -0.13388627653212123 0.29834237430133415</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -0.0068569239228963852</internalNodes>
          <leafValues>
            0.35679073836730529 -0.10169252526044124</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -0.010073407553136349</internalNodes>
          <leafValues>
            0.36748875448837648 -0.089029848194833935</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -0.056999832391738892</internalNodes>
          <leafValues>
            -0.43109732941616535 0.077109569437895556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 0.0024643810465931892</internalNodes>
          <leafValues>
            -0.11640098978674172 0.26056751829442831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 0.003675803542137146</internalNodes>
          <leafValues>
            -0.11561496133258616 0.24910950417375508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 0.023487560451030731</internalNodes>
          <leafValues>
            0.055369667674946388 -0.52968063218016526</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 0.036796346306800842</internalNodes>
          <leafValues>
            -0.10065420252999131 0.27881014375524887</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -0.0061219781637191772</internalNodes>
          <leafValues>
            -0.55968533059475223 0.048548017693544665</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 0.0075324308127164841</internalNodes>
          <leafValues>
            -0.087474610854928581 0.31722870677912801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 0.0092499703168869019</internalNodes>
          <leafValues>
            -0.076027591119836507 0.34415147319208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 0.0051919855177402496</internalNodes>
          <leafValues>
            -0.0831238634918844 0.31860890599837349</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -0.015122681856155396</internalNodes>
          <leafValues>
            -0.4473948627464584 0.06166343924741198</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 0.0093281455338001251</internalNodes>
          <leafValues>
            0.038693295300810622 -0.59647063573262993</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 0.014182765036821365</internalNodes>
          <leafValues>
            -0.10916250715350799 0.22690064618264105</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 0.018364235758781433</internalNodes>
          <leafValues>
            -0.068953320760043429 0.33015279001021386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 0.078253805637359619</internalNodes>
          <leafValues>
            -0.12277684606655781 0.18699730164143741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 0.014679566025733948</internalNodes>
          <leafValues>
            -0.074538512962652473 0.30847795218787494</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 0.013567134737968445</internalNodes>
          <leafValues>
            -0.13918078043619711 0.16259302783188909</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 0.0129367895424366</internalNodes>
          <leafValues>
            0.047218489428152953 -0.47158462797835404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 0.081202179193496704</internalNodes>
          <leafValues>
            0.030514301706496098 -0.63372257694802347</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -0.093929961323738098</internalNodes>
          <leafValues>
            -0.64716157436994659 0.027503721503140729</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 0.038451641798019409</internalNodes>
          <leafValues>
            0.031589747824543914 -0.58382596629117689</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -0.018216907978057861</internalNodes>
          <leafValues>
            -0.27078352086144941 0.073406015790608195</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -0.16301596164703369</internalNodes>
          <leafValues>
            -0.40484018244639036 0.051167376584446665</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 0.2435373067855835</internalNodes>
          <leafValues>
            0.022729712314931105 -0.78765209365691169</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 0.0070959683507680893</internalNodes>
          <leafValues>
            0.033737993794829377 -0.49288235098473326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 0.008043341338634491</internalNodes>
          <leafValues>
            -0.098356113971311873 0.20353080046102315</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 0.00040401890873908997</internalNodes>
          <leafValues>
            0.073896224787483575 -0.26067184018019213</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 0.035688906908035278</internalNodes>
          <leafValues>
            0.033048710935941313 -0.55757967560906219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -0.0054592564702033997</internalNodes>
          <leafValues>
            0.23559006678107866 -0.084603608735687785</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 0.070528790354728699</internalNodes>
          <leafValues>
            0.035350025261338437 -0.55096394537399129</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 -0.0071093477308750153</internalNodes>
          <leafValues>
            0.19342013296801613 -0.10210735147227205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 0.010316647589206696</internalNodes>
          <leafValues>
            -0.18084795001321682 0.10602969843878299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 0.24587163329124451</internalNodes>
          <leafValues>
            0.032370070711459926 -0.5891967667403365</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 -0.10392498970031738</internalNodes>
          <leafValues>
            -0.66973632749271128 0.02357153124372019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 0.0087477639317512512</internalNodes>
          <leafValues>
            -0.070478975481587672 0.26735383641056609</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 0.020893529057502747</internalNodes>
          <leafValues>
            0.030522482423718592 -0.57286351602443186</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -0.16521313786506653</internalNodes>
          <leafValues>
            -0.51588603848257653 0.031637385568606548</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -0.0051264408975839615</internalNodes>
          <leafValues>
            0.20870658675722578 -0.075547881819341356</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 0.091052904725074768</internalNodes>
          <leafValues>
            0.02870142910694071 -0.60965590167985939</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -0.0025373054668307304</internalNodes>
          <leafValues>
            -0.5351615721489944 0.028795318132624096</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -0.027006588876247406</internalNodes>
          <leafValues>
            -0.5019344671626812 0.02998779605228442</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -0.0015052482485771179</internalNodes>
          <leafValues>
            0.13061144810025063 -0.13377356828886006</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 -0.0079437047243118286</internalNodes>
          <leafValues>
            0.19882395312398385 -0.089913718480579746</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 0.0035821050405502319</internalNodes>
          <leafValues>
            -0.16089105256530778 0.11480599347127296</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -0.011398103088140488</internalNodes>
          <leafValues>
            -0.51829195709512321 0.030634022549644254</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -0.032995499670505524</internalNodes>
          <leafValues>
            -0.38759399377195936 0.039330046280475373</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 0.016556885093450546</internalNodes>
          <leafValues>
            -0.052486287882689359 0.3123324548713482</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 0.012765437364578247</internalNodes>
          <leafValues>
            0.028155755587558715 -0.59022972625769299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 0.011253722012042999</internalNodes>
          <leafValues>
            -0.074950879977237719 0.24375624421781963</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 0.018675275146961212</internalNodes>
          <leafValues>
            -0.068622218873067561 0.27374841469886463</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 -0.0053310319781303406</internalNodes>
          <leafValues>
            0.18074346985142342 -0.11934917015853964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 0.44973456859588623</internalNodes>
          <leafValues>
            -0.021457339569751571 0.6963707246025117</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1249522685077038</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 188 0.023001391440629959</internalNodes>
          <leafValues>
            -0.18205520109982246 0.27873163645457089</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 0.04544752836227417</internalNodes>
          <leafValues>
            -0.19870537772625452 0.26518066980151067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 -0.024487480521202087</internalNodes>
          <leafValues>
            0.23381111520127995 -0.18442670010136583</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -0.0052062608301639557</internalNodes>
          <leafValues>
            -0.51162857565380371 0.079812434592976905</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -0.017040014266967773</internalNodes>
          <leafValues>
            0.11881656264396287 -0.31716854794926014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -0.045721806585788727</internalNodes>
          <leafValues>
            0.27734443659841618 -0.13636086549389473</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 0.0066687930375337601</internalNodes>
          <leafValues>
            -0.07848242359987688 0.38474762574517102</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -0.007014615461230278</internalNodes>
          <leafValues>
            -0.47979983039112806 0.067914526242608284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 0.0052016712725162506</internalNodes>
          <leafValues>
            0.061225689019272771 -0.46361158261537544</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 0.027225509285926819</internalNodes>
          <leafValues>
            -0.15560256986813878 0.20373197686395159</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 0.0086821354925632477</internalNodes>
          <leafValues>
            -0.11620857587118083 0.35665958598454256</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -0.015371903777122498</internalNodes>
          <leafValues>
            0.16809918428454185 -0.18021566471571235</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 0.0083385370671749115</internalNodes>
          <leafValues>
            -0.1124318896205618 0.24339048531354024</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 0.015169799327850342</internalNodes>
          <leafValues>
            -0.20604447454658997 0.13323889687584561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 0.023384682834148407</internalNodes>
          <leafValues>
            -0.067489263679090528 0.38027529931040821</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 0.043844699859619141</internalNodes>
          <leafValues>
            -0.069888241066290477 0.34252198947805806</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 0.018437016755342484</internalNodes>
          <leafValues>
            0.036249584540602564 -0.64742305586826243</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 0.0063998065888881683</internalNodes>
          <leafValues>
            -0.075161701711103202 0.30559736534969373</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -0.0082811117172241211</internalNodes>
          <leafValues>
            0.30367766557311476 -0.066807946023475562</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 0.025649726390838623</internalNodes>
          <leafValues>
            -0.097244392294509888 0.22735786251980464</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -0.031200289726257324</internalNodes>
          <leafValues>
            0.12669359674490738 -0.1965318635493514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -0.013136733323335648</internalNodes>
          <leafValues>
            0.27411426316397436 -0.076242357833474272</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -0.0048392489552497864</internalNodes>
          <leafValues>
            0.30998615269116297 -0.062358399184081016</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -0.0028299726545810699</internalNodes>
          <leafValues>
            0.14790058104406206 -0.1388698829396226</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -0.041101410984992981</internalNodes>
          <leafValues>
            -0.58374626103231253 0.036132743446223782</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 0.0053553115576505661</internalNodes>
          <leafValues>
            -0.083980910238547896 0.2491478835167337</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -0.0152478888630867</internalNodes>
          <leafValues>
            -0.48260677610846375 0.04222851625991679</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 0.020525224506855011</internalNodes>
          <leafValues>
            0.029940949759350827 -0.59758492839597932</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -0.0066423602402210236</internalNodes>
          <leafValues>
            0.23355674419487601 -0.087703680357135161</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -0.0050936844199895859</internalNodes>
          <leafValues>
            0.23752902466762341 -0.079955472517139914</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 0.0036948099732398987</internalNodes>
          <leafValues>
            -0.065322003404835613 0.32409592728049408</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 0.079787567257881165</internalNodes>
          <leafValues>
            -0.082559740792094313 0.2470412848653166</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 0.015021100640296936</internalNodes>
          <leafValues>
            -0.066761827604215299 0.30320745617943734</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 0.033191949129104614</internalNodes>
          <leafValues>
            0.034524613541199713 -0.53753619099312777</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 0.0095455236732959747</internalNodes>
          <leafValues>
            0.039481252079194597 -0.41146200151656404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 0.22187143564224243</internalNodes>
          <leafValues>
            0.031097948452100132 -0.5306445311340966</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -0.0026983795687556267</internalNodes>
          <leafValues>
            0.22102677298587869 -0.076198697095137505</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 0.045582175254821777</internalNodes>
          <leafValues>
            -0.14167019928554053 0.14144005136259286</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -0.010045598261058331</internalNodes>
          <leafValues>
            0.39033393500525371 -0.044206395694462976</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -0.012580147944390774</internalNodes>
          <leafValues>
            -0.54409902081250172 0.032932335307816515</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -0.056667439639568329</internalNodes>
          <leafValues>
            -0.49430696595403495 0.028889554458337026</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -0.11144332587718964</internalNodes>
          <leafValues>
            -0.6531818279871644 0.020934801409569131</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 0.027834847569465637</internalNodes>
          <leafValues>
            -0.097830270107853112 0.16252011608806516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -0.019492924213409424</internalNodes>
          <leafValues>
            0.25881345716362991 -0.070122054634764452</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -0.038540981709957123</internalNodes>
          <leafValues>
            -0.56256094825002001 0.02901974495259069</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -0.11762856692075729</internalNodes>
          <leafValues>
            -0.63021184209703052 0.021667037770091994</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -0.038066700100898743</internalNodes>
          <leafValues>
            -0.48936991348917502 0.027519702024678308</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -0.023023746907711029</internalNodes>
          <leafValues>
            0.27167473897368077 -0.052299453025319541</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 0.0039390809834003448</internalNodes>
          <leafValues>
            -0.1475227359202973 0.10781269452955691</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 0.0043039396405220032</internalNodes>
          <leafValues>
            0.041269931185247404 -0.33887254898835245</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 0.018394440412521362</internalNodes>
          <leafValues>
            -0.11572260728485993 0.11962212447443643</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -0.012462358921766281</internalNodes>
          <leafValues>
            -0.49247943522862325 0.031111727961299771</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -0.0093389935791492462</internalNodes>
          <leafValues>
            0.16512423576594346 -0.084603632461560288</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -0.04733634740114212</internalNodes>
          <leafValues>
            0.26441225399119367 -0.04951875915237329</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 0.016185540705919266</internalNodes>
          <leafValues>
            -0.089630500914795949 0.19458929862751953</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -0.070989884436130524</internalNodes>
          <leafValues>
            -0.53373030559977641 0.025507666800321491</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -0.0090208593755960464</internalNodes>
          <leafValues>
            -0.49319603068686896 0.02466948203970314</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -0.01050153374671936</internalNodes>
          <leafValues>
            0.10536311334523871 -0.11759243118128615</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -0.01710021123290062</internalNodes>
          <leafValues>
            -0.4966401066946517 0.026406460767526497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 0.0049932915717363358</internalNodes>
          <leafValues>
            -0.060247530551322259 0.21650059868884611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -0.0059379711747169495</internalNodes>
          <leafValues>
            -0.32751953560025487 0.038822294093786784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 0.017520785331726074</internalNodes>
          <leafValues>
            -0.062467271073498025 0.19449952700877107</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -0.015431851148605347</internalNodes>
          <leafValues>
            -0.18316227158928591 0.075619746358498996</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 0.10282598435878754</internalNodes>
          <leafValues>
            0.033425627546612866 -0.35478905810471606</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -0.010095067322254181</internalNodes>
          <leafValues>
            0.25116684172687198 -0.049387747948019985</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 0.21049767732620239</internalNodes>
          <leafValues>
            -0.028338468464527415 0.40996860839462584</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 0.017128556966781616</internalNodes>
          <leafValues>
            -0.16534169731050449 0.085576574470079658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -0.0043553365394473076</internalNodes>
          <leafValues>
            0.24651382288635235 -0.051014759163986012</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 0.12207317352294922</internalNodes>
          <leafValues>
            0.025029955520969861 -0.49717435248193437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 0.0078477319329977036</internalNodes>
          <leafValues>
            0.025294070802289743 -0.41405880535053635</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 0.037902705371379852</internalNodes>
          <leafValues>
            -0.080709612420253415 0.15573413252942511</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -0.050088435411453247</internalNodes>
          <leafValues>
            0.22783706230384787 -0.05368408826955031</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -0.048623174428939819</internalNodes>
          <leafValues>
            -0.49741684314587736 0.024618593916004287</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 0.056824177503585815</internalNodes>
          <leafValues>
            -0.056407753324115316 0.2270278685531896</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -0.058412648737430573</internalNodes>
          <leafValues>
            -0.31334115336119744 0.039479270318477568</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 0.015696808695793152</internalNodes>
          <leafValues>
            -0.064541013893560498 0.18690326192486439</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -0.060173332691192627</internalNodes>
          <leafValues>
            0.19286766180830819 -0.060330818230462199</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -0.0011714771389961243</internalNodes>
          <leafValues>
            0.13657876073226777 -0.093437108438709879</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -0.0035242475569248199</internalNodes>
          <leafValues>
            -0.20865606389269731 0.057935493626086527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 0.0024529322981834412</internalNodes>
          <leafValues>
            -0.059422732102309458 0.19962857004973705</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1693964547996183</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 268 0.052495092153549194</internalNodes>
          <leafValues>
            -0.17563289944732008 0.29456948982944076</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -0.025219842791557312</internalNodes>
          <leafValues>
            0.19810214002718918 -0.22379207708971888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -0.012465156614780426</internalNodes>
          <leafValues>
            0.35486782332308636 -0.10884397021031643</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -0.0014277808368206024</internalNodes>
          <leafValues>
            0.13658810986933911 -0.26209451083905044</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 0.0035438109189271927</internalNodes>
          <leafValues>
            -0.13721188129466708 0.22926663621264304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 0.041594803333282471</internalNodes>
          <leafValues>
            -0.17211385781137845 0.15936257567900006</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 0.0041649453341960907</internalNodes>
          <leafValues>
            -0.12963248292245988 0.18148147395868577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -0.0030120350420475006</internalNodes>
          <leafValues>
            -0.56044639021379072 0.04047016624090196</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -0.071102261543273926</internalNodes>
          <leafValues>
            -0.54196606936438074 0.038016527079668135</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 0.10177130997180939</internalNodes>
          <leafValues>
            0.042353524419379097 -0.47652390522816435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 0.0018874593079090118</internalNodes>
          <leafValues>
            -0.19012020129048118 0.11113733392564461</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -0.13556109368801117</internalNodes>
          <leafValues>
            -0.47464225242876823 0.042850324902250839</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -0.0067555196583271027</internalNodes>
          <leafValues>
            0.1810724716808354 -0.1100642052212104</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -0.057178616523742676</internalNodes>
          <leafValues>
            0.4798423751836095 -0.045997594098868874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 0.0084488149732351303</internalNodes>
          <leafValues>
            0.032517619823174332 -0.64968298697198312</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 0.034777149558067322</internalNodes>
          <leafValues>
            -0.10045165675937595 0.18937749343902002</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 0.0024149976670742035</internalNodes>
          <leafValues>
            0.049010241861689133 -0.38278361177125453</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 0.012238293886184692</internalNodes>
          <leafValues>
            -0.070098469467079691 0.25811660736565362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -0.0145430788397789</internalNodes>
          <leafValues>
            0.2887898092172107 -0.077453302802746246</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -0.0085316821932792664</internalNodes>
          <leafValues>
            0.14780668981359088 -0.11198121041842608</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 0.0015925629995763302</internalNodes>
          <leafValues>
            0.049670904570036062 -0.35844129911726264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 0.008822169154882431</internalNodes>
          <leafValues>
            -0.073190245243511073 0.2469137817514469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 0.032608561217784882</internalNodes>
          <leafValues>
            -0.10330583558607598 0.22987014108871034</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -0.0037625022232532501</internalNodes>
          <leafValues>
            0.15463931291106384 -0.1164883367465436</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -0.010560372844338417</internalNodes>
          <leafValues>
            -0.74074393195815513 0.022627879630585799</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 0.23047730326652527</internalNodes>
          <leafValues>
            0.038887939958490554 -0.38798534051095712</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -0.006941596046090126</internalNodes>
          <leafValues>
            -0.37965278547885767 0.039021894260836687</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -0.10891244560480118</internalNodes>
          <leafValues>
            -0.63844929984766274 0.022586529964024941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -0.010733254253864288</internalNodes>
          <leafValues>
            0.096885344922176445 -0.17513365604337167</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 0.0072392858564853668</internalNodes>
          <leafValues>
            0.036540466005191855 -0.44238575245127398</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 0.018618591129779816</internalNodes>
          <leafValues>
            0.028720008866999928 -0.49529855744473283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -0.010473530739545822</internalNodes>
          <leafValues>
            0.18534683717719053 -0.077803046775906506</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 0.016846619546413422</internalNodes>
          <leafValues>
            -0.059486607096583412 0.31014285639265871</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -0.0054338313639163971</internalNodes>
          <leafValues>
            0.32589963586287901 -0.041601565375804048</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 -0.012004063464701176</internalNodes>
          <leafValues>
            -0.53723660142162266 0.027377120985695971</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -0.079311609268188477</internalNodes>
          <leafValues>
            -0.47329968933806876 0.02635243743572295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -0.055503025650978088</internalNodes>
          <leafValues>
            0.17753349835249865 -0.085218341330198163</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 0.0064686015248298645</internalNodes>
          <leafValues>
            -0.10678782502162937 0.13052632843369491</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -0.056259628385305405</internalNodes>
          <leafValues>
            -0.73267320228070099 0.0180886661405102</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 0.034725897014141083</internalNodes>
          <leafValues>
            -0.056212289475963212 0.24074972194676009</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -0.13266612589359283</internalNodes>
          <leafValues>
            -0.64011462292770327 0.022343398703062966</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 -0.021082714200019836</internalNodes>
          <leafValues>
            0.15178353803542999 -0.089839597549426276</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -0.02054278552532196</internalNodes>
          <leafValues>
            -0.59851438661021361 0.023746931867199277</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -0.0074527338147163391</internalNodes>
          <leafValues>
            -0.40960402901571019 0.029612808978301517</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 0.0097974203526973724</internalNodes>
          <leafValues>
            0.031043565265097568 -0.42852107203256368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 0.013163305819034576</internalNodes>
          <leafValues>
            -0.059257683107459977 0.22382109879111728</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 0.010170698165893555</internalNodes>
          <leafValues>
            -0.1527298437365518 0.079742046915488848</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 0.31072196364402771</internalNodes>
          <leafValues>
            -0.017479516359639177 0.69683536736751761</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -0.052396416664123535</internalNodes>
          <leafValues>
            -0.30605453171727837 0.040367523528925267</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 0.086808294057846069</internalNodes>
          <leafValues>
            0.028113909329598522 -0.4082265368659892</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -0.024940371513366699</internalNodes>
          <leafValues>
            0.14988405047859604 -0.081267622947679974</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -0.14294753968715668</internalNodes>
          <leafValues>
            -0.4629547452065505 0.02735286519504251</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 0.0078076757490634918</internalNodes>
          <leafValues>
            -0.07426013548019185 0.20294203020794901</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -0.015773873776197433</internalNodes>
          <leafValues>
            0.21119995467163066 -0.068263203168998227</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 0.0039750039577484131</internalNodes>
          <leafValues>
            -0.117433115501945 0.10599748874664054</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -0.0064222151413559914</internalNodes>
          <leafValues>
            -0.39288852015799608 0.032392118344837045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 0.0038620531558990479</internalNodes>
          <leafValues>
            -0.0679441827899082 0.19182027125609513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 0.043540507555007935</internalNodes>
          <leafValues>
            -0.083733718391104411 0.17941925886136045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 0.0062441527843475342</internalNodes>
          <leafValues>
            -0.048022036057569766 0.26219482629903212</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 0.0063419435173273087</internalNodes>
          <leafValues>
            -0.070969115287710022 0.20740712911413403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 0.0021485229954123497</internalNodes>
          <leafValues>
            0.037829065890398125 -0.3439267879535951</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 0.0056606670841574669</internalNodes>
          <leafValues>
            -0.033801532570530847 0.38116492025014193</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -0.0024940036237239838</internalNodes>
          <leafValues>
            -0.34986906639295406 0.036344481163349193</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 -0.064859256148338318</internalNodes>
          <leafValues>
            -0.629562175583679 0.016788908182550265</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 0.013442240655422211</internalNodes>
          <leafValues>
            -0.042595710059303953 0.28431382725598803</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 0.068405032157897949</internalNodes>
          <leafValues>
            -0.059452985749802158 0.18322048055943546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -0.041343048214912415</internalNodes>
          <leafValues>
            -0.32019637674499324 0.050323944569360887</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 0.11198088526725769</internalNodes>
          <leafValues>
            -0.075011793742450456 0.16988710968104934</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -0.0099922344088554382</internalNodes>
          <leafValues>
            0.17640220207759891 -0.057867928557247129</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 -0.014079742133617401</internalNodes>
          <leafValues>
            0.1109121473465299 -0.099915645113224982</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 0.020726606249809265</internalNodes>
          <leafValues>
            -0.080040139549167597 0.14708343672598098</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -0.099538922309875488</internalNodes>
          <leafValues>
            0.26507970666291564 -0.047812566108718257</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 0.033254437148571014</internalNodes>
          <leafValues>
            0.027784332974265091 -0.38163696260956748</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -0.006154840812087059</internalNodes>
          <leafValues>
            0.22704087022018277 -0.047296005741984892</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -0.035793833434581757</internalNodes>
          <leafValues>
            0.19043429877366289 -0.055211758258938613</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 -0.004215518943965435</internalNodes>
          <leafValues>
            0.19745904540989956 -0.050461149795115019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 0.028856255114078522</internalNodes>
          <leafValues>
            -0.049812164631932512 0.19369290095095704</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 0.025373168289661407</internalNodes>
          <leafValues>
            -0.060043461124672036 0.17621741400481636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -0.13725760579109192</internalNodes>
          <leafValues>
            -0.42834014896573891 0.026279918829332644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -0.041711024940013885</internalNodes>
          <leafValues>
            0.3926849216334215 -0.027275991273684595</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 0.17682453989982605</internalNodes>
          <leafValues>
            0.02763272395282805 -0.39872045591496086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 0.010289505124092102</internalNodes>
          <leafValues>
            -0.066410320071155909 0.14456320863545219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 0.041589222848415375</internalNodes>
          <leafValues>
            0.017250732839295277 -0.54776593898668968</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 0.13165846467018127</internalNodes>
          <leafValues>
            0.018148271820022127 -0.47071476978191618</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 0.0076328031718730927</internalNodes>
          <leafValues>
            -0.048993141105689725 0.20153254392294176</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -0.013342030346393585</internalNodes>
          <leafValues>
            0.066964533533542633 -0.13841104008209998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -0.041435614228248596</internalNodes>
          <leafValues>
            0.12640038932754646 -0.082663697492333293</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 0.034404799342155457</internalNodes>
          <leafValues>
            -0.055525031693970814 0.22082133406147761</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 0.014078445732593536</internalNodes>
          <leafValues>
            -0.033048113340568348 0.28819360639932462</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -0.0016089081764221191</internalNodes>
          <leafValues>
            -0.19563770268548136 0.053878635035020793</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 0.0082842633128166199</internalNodes>
          <leafValues>
            0.043399186835475174 -0.23112458556024804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 0.0046036168932914734</internalNodes>
          <leafValues>
            -0.041220159565005576 0.22392262989405995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 0.098282784223556519</internalNodes>
          <leafValues>
            -0.052636715252741967 0.1717290372529722</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 0.43279224634170532</internalNodes>
          <leafValues>
            -0.022540711475843099 0.45990636083917014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 0.32766538858413696</internalNodes>
          <leafValues>
            0.020602941786069601 -0.47976736325763625</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -0.13144129514694214</internalNodes>
          <leafValues>
            -0.69546204204679796 0.011307156622960609</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 -0.0015227273106575012</internalNodes>
          <leafValues>
            0.09376902113434453 -0.09170421783182707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -0.0054495222866535187</internalNodes>
          <leafValues>
            0.19032514127911215 -0.053524470921080203</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 0.088733091950416565</internalNodes>
          <leafValues>
            0.018331813191884021 -0.49256029063729867</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 0.0067653320729732513</internalNodes>
          <leafValues>
            -0.045359183248343135 0.19824074274063835</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.0884383658725429</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 368 0.040020644664764404</internalNodes>
          <leafValues>
            -0.2088162331737301 0.2201013609770619</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 0.0043117925524711609</internalNodes>
          <leafValues>
            -0.25435788697460859 0.13583584289457529</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 0.017864454537630081</internalNodes>
          <leafValues>
            0.050010439483815165 -0.6361798287758399</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 0.0037861615419387817</internalNodes>
          <leafValues>
            -0.20228344552784519 0.16570493150655108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 0.018710482865571976</internalNodes>
          <leafValues>
            -0.15059153250020937 0.19239557622195891</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 0.028999626636505127</internalNodes>
          <leafValues>
            -0.1632099737610867 0.18921593554480556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -0.0093741603195667267</internalNodes>
          <leafValues>
            -0.42723605154092137 0.064166485011252175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -0.0050980895757675171</internalNodes>
          <leafValues>
            0.21669914757609368 -0.12825524404576558</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 0.0028820503503084183</internalNodes>
          <leafValues>
            -0.091305717884154342 0.30765819600949296</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 0.034312605857849121</internalNodes>
          <leafValues>
            -0.15738046170293313 0.17266649102916234</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 0.041272543370723724</internalNodes>
          <leafValues>
            -0.10826965518216182 0.22150835256399118</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 0.011601369827985764</internalNodes>
          <leafValues>
            -0.061690175464238987 0.34271708138608298</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 -0.022210925817489624</internalNodes>
          <leafValues>
            -0.35561964882494268 0.061762069735426112</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -0.0087553802877664566</internalNodes>
          <leafValues>
            -0.65418359758762457 0.030079606933776194</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 0.011441085487604141</internalNodes>
          <leafValues>
            0.039790283380364638 -0.39747241124995669</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 0.019767843186855316</internalNodes>
          <leafValues>
            0.041002959808859207 -0.38307636884948865</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 0.0025230515748262405</internalNodes>
          <leafValues>
            -0.15991953836827369 0.11567371062893661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 0.0043029077351093292</internalNodes>
          <leafValues>
            -0.075638359305820191 0.2309013116535262</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 0.070687383413314819</internalNodes>
          <leafValues>
            -0.088349274718970583 0.2220354218023817</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -0.004273856058716774</internalNodes>
          <leafValues>
            0.28481185329395586 -0.058361428224064558</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -0.0054059308022260666</internalNodes>
          <leafValues>
            0.2145933780246933 -0.071710692279682603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 0.012489665299654007</internalNodes>
          <leafValues>
            -0.089308915074382003 0.21507866149375762</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 -0.014365971088409424</internalNodes>
          <leafValues>
            0.34367300924563282 -0.044932732776309554</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -0.0022550798021256924</internalNodes>
          <leafValues>
            -0.492402076511468 0.030283809362936842</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 -0.0091842450201511383</internalNodes>
          <leafValues>
            0.15699179389537452 -0.093573515551185954</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 0.0066048987209796906</internalNodes>
          <leafValues>
            -0.14247946840963743 0.10328978839419758</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 0.0096928700804710388</internalNodes>
          <leafValues>
            0.051975295413608777 -0.27956203921669515</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -0.0019455673173069954</internalNodes>
          <leafValues>
            -0.40848370386930788 0.034338086483145853</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -0.047356113791465759</internalNodes>
          <leafValues>
            -0.64200266400101202 0.020059932388326721</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 0.19944767653942108</internalNodes>
          <leafValues>
            0.012167324529778895 -0.88205113532001955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -0.032720178365707397</internalNodes>
          <leafValues>
            0.17090739423141219 -0.083458227445106142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -0.019769474864006042</internalNodes>
          <leafValues>
            0.11007822913620703 -0.13344602746520015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 0.1358073353767395</internalNodes>
          <leafValues>
            -0.056510203334032748 0.23513869350225752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 -0.017149962484836578</internalNodes>
          <leafValues>
            0.25803709386937268 -0.050404525538522246</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -0.0054269321262836456</internalNodes>
          <leafValues>
            0.1142733744687008 -0.12156205758015656</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 0.037610620260238647</internalNodes>
          <leafValues>
            -0.069008239898415952 0.23876091464459667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -0.014778733253479004</internalNodes>
          <leafValues>
            -0.57459569254960297 0.025578455991764604</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 -0.0072577930986881256</internalNodes>
          <leafValues>
            -0.36324096936223338 0.034728019507739044</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 -0.0075769275426864624</internalNodes>
          <leafValues>
            0.18828548595223621 -0.072103341303159998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 0.054974004626274109</internalNodes>
          <leafValues>
            -0.065919608251945552 0.20043785991980256</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -0.027296308428049088</internalNodes>
          <leafValues>
            0.19746308277556524 -0.065908604798260731</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -0.0031012408435344696</internalNodes>
          <leafValues>
            -0.26352354654213089 0.052399723770500228</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 0.0074786655604839325</internalNodes>
          <leafValues>
            -0.096221667632661073 0.13757699289166203</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -0.04946175217628479</internalNodes>
          <leafValues>
            0.19742054032251655 -0.066466206479611684</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 0.0037860758602619171</internalNodes>
          <leafValues>
            -0.067576754278783582 0.18816150204085721</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -0.010224319994449615</internalNodes>
          <leafValues>
            -0.48100801137069499 0.028353796238384976</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 0.039524704217910767</internalNodes>
          <leafValues>
            -0.11284299057882158 0.11528341113800748</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 -0.014572780579328537</internalNodes>
          <leafValues>
            0.23609605421724444 -0.055552307784632306</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 0.0020090425387024879</internalNodes>
          <leafValues>
            0.031911846499297444 -0.42342497389408756</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -0.012008842080831528</internalNodes>
          <leafValues>
            -0.40282609004333952 0.027780791045009814</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -0.0042469315230846405</internalNodes>
          <leafValues>
            0.25463337424391791 -0.053441785001445849</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 -0.054158776998519897</internalNodes>
          <leafValues>
            -0.41032526951387094 0.028979355647319387</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 -0.0016865916550159454</internalNodes>
          <leafValues>
            0.060398009101317436 -0.19019848711471257</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 0.0030233263969421387</internalNodes>
          <leafValues>
            -0.067160970286055596 0.18322215646881604</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 -0.0063902270048856735</internalNodes>
          <leafValues>
            0.21668229930156113 -0.067373294079775395</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 0.032011762261390686</internalNodes>
          <leafValues>
            -0.12817920583881109 0.095879033102382868</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 0.00091614760458469391</internalNodes>
          <leafValues>
            0.055393348278995495 -0.21215844034245898</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -0.040098950266838074</internalNodes>
          <leafValues>
            -0.27974395855471812 0.041780697057641841</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 0.0034084804356098175</internalNodes>
          <leafValues>
            -0.067741617274417631 0.17741147435476093</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 0.1195911169052124</internalNodes>
          <leafValues>
            0.034044240418214092 -0.36740253358284192</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 0.0043087471276521683</internalNodes>
          <leafValues>
            -0.054898756362016535 0.23904998909471517</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -0.066723689436912537</internalNodes>
          <leafValues>
            -0.54094285923240926 0.021646894271708794</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 0.0068639069795608521</internalNodes>
          <leafValues>
            -0.076313764683277899 0.14553368466778765</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 0.095759347081184387</internalNodes>
          <leafValues>
            0.020210283047046449 -0.58209252783128218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 -0.0074490532279014587</internalNodes>
          <leafValues>
            0.20415084501897565 -0.048446076378041547</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 -0.052205562591552734</internalNodes>
          <leafValues>
            0.14671664640230064 -0.077702932402073321</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 0.014504142105579376</internalNodes>
          <leafValues>
            -0.032251231615375284 0.29865924425115636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 0.09791603684425354</internalNodes>
          <leafValues>
            -0.051127826566325189 0.21716344069356466</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 -0.04142964631319046</internalNodes>
          <leafValues>
            0.23221408046166789 -0.040164076640410815</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 0.0075989123433828354</internalNodes>
          <leafValues>
            -0.049543627903010271 0.20405258579427649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 -0.023543667048215866</internalNodes>
          <leafValues>
            -0.55790112455301999 0.017909612695500531</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 0.0058763455599546432</internalNodes>
          <leafValues>
            -0.048943465600064406 0.19780557966556456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 -0.044144943356513977</internalNodes>
          <leafValues>
            0.19610368214312668 -0.050443110739885666</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 -0.0054850690066814423</internalNodes>
          <leafValues>
            0.1217766967113298 -0.080305464924206676</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 0.010184032842516899</internalNodes>
          <leafValues>
            0.013628692965599055 -0.6976495481003826</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 -0.095148466527462006</internalNodes>
          <leafValues>
            -0.64062651194318221 0.01203923642563247</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 -0.011284632608294487</internalNodes>
          <leafValues>
            -0.42189083036201774 0.018914511623422826</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -0.0045878719538450241</internalNodes>
          <leafValues>
            0.17966556057441196 -0.050096988848686755</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -0.032453283667564392</internalNodes>
          <leafValues>
            0.16337455248699881 -0.06006464486592987</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 0.009603545069694519</internalNodes>
          <leafValues>
            0.04964177031821089 -0.18352736261599778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -0.072663933038711548</internalNodes>
          <leafValues>
            -0.55295614934528403 0.016694975185029565</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 0.008790280669927597</internalNodes>
          <leafValues>
            0.01557609536096329 -0.48662849841510103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 0.23184695839881897</internalNodes>
          <leafValues>
            0.010056702404162756 -0.72980534540819253</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 -0.018014980480074883</internalNodes>
          <leafValues>
            0.2188755472251725 -0.040585543283225271</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -0.0034815436229109764</internalNodes>
          <leafValues>
            -0.35564645231697195 0.024957604960084475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 0.0013026278465986252</internalNodes>
          <leafValues>
            -0.062623794919206555 0.13928447296514598</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -0.0046796123497188091</internalNodes>
          <leafValues>
            -0.34063282000232609 0.024166415620348526</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 -0.060125671327114105</internalNodes>
          <leafValues>
            -0.39944634341499985 0.019330541013887828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 0.19253325462341309</internalNodes>
          <leafValues>
            0.0096930634531107243 -0.75555809494357185</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 0.03286801278591156</internalNodes>
          <leafValues>
            -0.15302195046024961 0.053371586631887104</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 0.0068182898685336113</internalNodes>
          <leafValues>
            0.021200194778932813 -0.37530204432597097</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 -0.0033274879679083824</internalNodes>
          <leafValues>
            0.18844500431298306 -0.043421171618818824</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 0.38969674706459045</internalNodes>
          <leafValues>
            -0.015140358159349403 0.53954223020172787</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 -0.077979907393455505</internalNodes>
          <leafValues>
            -0.47747536640038651 0.018606563743124745</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -0.019919995218515396</internalNodes>
          <leafValues>
            -0.45339472226951932 0.016926863403639743</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 0.1177067756652832</internalNodes>
          <leafValues>
            0.018250039204856638 -0.41781293097883071</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -0.12427416443824768</internalNodes>
          <leafValues>
            0.19923989943839621 -0.039731567994812471</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 -0.41017657518386841</internalNodes>
          <leafValues>
            -0.42752239400807457 0.0209010484628709</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 0.051496230065822601</internalNodes>
          <leafValues>
            0.023805823083643672 -0.31086989663897568</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -0.22792690992355347</internalNodes>
          <leafValues>
            -0.53988440149287376 0.012967106942489421</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 -0.00023625884205102921</internalNodes>
          <leafValues>
            0.099017599895483338 -0.080392500331763636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 0.019271023571491241</internalNodes>
          <leafValues>
            0.047987606733382038 -0.1574713986031327</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -0.11574732512235641</internalNodes>
          <leafValues>
            -0.58006756124611503 0.013212904641898409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 0.0052955709397792816</internalNodes>
          <leafValues>
            0.04976386622205585 -0.15959967628586694</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -0.0057124253362417221</internalNodes>
          <leafValues>
            -0.32744200037912785 0.027973147459755501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -0.052788183093070984</internalNodes>
          <leafValues>
            -0.2550465807191285 0.031122103296583683</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 0.097056813538074493</internalNodes>
          <leafValues>
            0.011098282643046622 -0.69233143065925662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -0.0068030655384063721</internalNodes>
          <leafValues>
            -0.15211529045200828 0.048725384740127997</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -0.001506563276052475</internalNodes>
          <leafValues>
            0.10973635139373389 -0.077024730947470615</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -0.0074676293879747391</internalNodes>
          <leafValues>
            -0.3510987770098068 0.021095487692687685</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -0.0099589042365550995</internalNodes>
          <leafValues>
            0.1407500955460706 -0.052604378901107848</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 -0.028931960463523865</internalNodes>
          <leafValues>
            0.12867392647590167 -0.061947125408389883</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 0.0066452249884605408</internalNodes>
          <leafValues>
            -0.041012303117696609 0.23057276837636098</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 0.0050871502608060837</internalNodes>
          <leafValues>
            -0.058585985405692792 0.14866353637525462</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 0.12984026968479156</internalNodes>
          <leafValues>
            0.013868542263283327 -0.55756905994934147</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -0.079429067671298981</internalNodes>
          <leafValues>
            0.23060610110006111 -0.033706414446445059</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 -0.019955243915319443</internalNodes>
          <leafValues>
            0.17125204640156666 -0.044705875262074611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 0.019819699227809906</internalNodes>
          <leafValues>
            -0.050274085236948853 0.18459927816247601</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -0.028701398521661758</internalNodes>
          <leafValues>
            0.22659281946431736 -0.030762628721404908</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -0.0002338457852602005</internalNodes>
          <leafValues>
            -0.10090050894519503 0.069777213477935307</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -0.13134481012821198</internalNodes>
          <leafValues>
            0.32061937497422061 -0.024160873183412718</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 0.041465140879154205</internalNodes>
          <leafValues>
            0.013661197973693692 -0.54854078940786788</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 -0.0279060248285532</internalNodes>
          <leafValues>
            -0.36174417423861016 0.018231923447455441</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -0.046020954847335815</internalNodes>
          <leafValues>
            0.088768331823871546 -0.075676249700760118</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 0.19954611361026764</internalNodes>
          <leafValues>
            0.033957440235445398 -0.25769481472115519</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -0.035659044981002808</internalNodes>
          <leafValues>
            0.082328280921666025 -0.11532850018844561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -0.005131332203745842</internalNodes>
          <leafValues>
            0.21210596149284319 -0.048832931560792631</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 -0.019017349928617477</internalNodes>
          <leafValues>
            0.15630281918361924 -0.04324776404362983</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 0.014439433813095093</internalNodes>
          <leafValues>
            0.02601322801588905 -0.30086672148821259</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 0.12225295603275299</internalNodes>
          <leafValues>
            0.020004379448100566 -0.37869777627976114</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1677547254961889</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 498 0.052481696009635925</internalNodes>
          <leafValues>
            -0.18738445904973983 0.22224872474167753</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 0.040407046675682068</internalNodes>
          <leafValues>
            -0.17086914911694687 0.16993357599688202</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 0.038057252764701843</internalNodes>
          <leafValues>
            -0.26263286048050954 0.1126144668965552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 0.080840378999710083</internalNodes>
          <leafValues>
            -0.17992033582225472 0.1386118807463847</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 0.00417369045317173</internalNodes>
          <leafValues>
            -0.064270595594529897 0.35126194757758761</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 0.020172916352748871</internalNodes>
          <leafValues>
            -0.16570788176080087 0.13255606856140548</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 0.022699274122714996</internalNodes>
          <leafValues>
            -0.16265428164514048 0.14811717530657773</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -0.069511547684669495</internalNodes>
          <leafValues>
            0.22743230011711232 -0.082434465374628799</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -0.0018732007592916489</internalNodes>
          <leafValues>
            0.27883470778844321 -0.075576272258481889</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 0.018683750182390213</internalNodes>
          <leafValues>
            0.032600038190140866 -0.52232444713987325</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 0.012021623551845551</internalNodes>
          <leafValues>
            -0.041681880035936647 0.43563760708777705</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 0.0089777372777462006</internalNodes>
          <leafValues>
            -0.075192477423592849 0.24841507126070322</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -0.0042153839021921158</internalNodes>
          <leafValues>
            -0.48893625852073491 0.035221886045426205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 0.0011074887588620186</internalNodes>
          <leafValues>
            0.077733214674891818 -0.25396652405363174</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 0.022894300520420074</internalNodes>
          <leafValues>
            -0.12593452959226045 0.12899670959467402</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 0.0026501873508095741</internalNodes>
          <leafValues>
            0.043806021926111903 -0.37641609824020383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -0.012363055720925331</internalNodes>
          <leafValues>
            0.25586827708394888 -0.063955236478214883</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 0.012994576245546341</internalNodes>
          <leafValues>
            -0.05188841460582274 0.27095806069313233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 0.02227059006690979</internalNodes>
          <leafValues>
            -0.056469628145149359 0.25512202735198164</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -0.0032378630712628365</internalNodes>
          <leafValues>
            -0.39249654047440075 0.03841967079976804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 0.015101410448551178</internalNodes>
          <leafValues>
            0.054032567029246518 -0.26476049136272162</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 0.0077684409916400909</internalNodes>
          <leafValues>
            -0.072715679127954069 0.20076487484769936</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 -0.062450751662254333</internalNodes>
          <leafValues>
            -0.53518295490801959 0.027352867846245896</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -0.015844311565160751</internalNodes>
          <leafValues>
            -0.40157976496082387 0.032241384575525799</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 0.018862437456846237</internalNodes>
          <leafValues>
            0.033405846898071377 -0.39033140881739709</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 -0.15415224432945251</internalNodes>
          <leafValues>
            -0.4459523584406842 0.030855673276717382</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -0.0059980638325214386</internalNodes>
          <leafValues>
            0.18483266543396484 -0.069060914806286317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 -0.095566838979721069</internalNodes>
          <leafValues>
            -0.72061589604823728 0.019072368024662629</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 -0.0053549911826848984</internalNodes>
          <leafValues>
            -0.32190706585925144 0.034410246906186867</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 0.008716043084859848</internalNodes>
          <leafValues>
            -0.094297088309301641 0.12370937354735662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -0.20983210206031799</internalNodes>
          <leafValues>
            -0.57476999980000165 0.019986784559133219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 0.0184660404920578</internalNodes>
          <leafValues>
            -0.16894300711982713 0.067549748831914433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 0.034042477607727051</internalNodes>
          <leafValues>
            0.022228955564778729 -0.5373250201815154</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 -0.0091913696378469467</internalNodes>
          <leafValues>
            -0.39521277011856143 0.028370339888163409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 0.0098791681230068207</internalNodes>
          <leafValues>
            -0.041692379207185937 0.27318977080021839</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 -0.025499805808067322</internalNodes>
          <leafValues>
            0.2348747126037711 -0.04441106378212991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 0.068360984325408936</internalNodes>
          <leafValues>
            0.021220080870456275 -0.49289178550545271</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -0.031978301703929901</internalNodes>
          <leafValues>
            -0.53377740426460984 0.017390724223199667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 -0.0004918370395898819</internalNodes>
          <leafValues>
            0.11964253112487343 -0.092815678504264754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -0.0041417358443140984</internalNodes>
          <leafValues>
            -0.23872453131712246 0.044177087225262014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 -0.073811724781990051</internalNodes>
          <leafValues>
            -0.35481496549818115 0.029427825229634049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -0.058784343302249908</internalNodes>
          <leafValues>
            -0.53956859324254058 0.018002794096549403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 0.015348620712757111</internalNodes>
          <leafValues>
            0.02413432387705175 -0.37459461129766103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -0.014750976115465164</internalNodes>
          <leafValues>
            0.21963046384473975 -0.052072850662097887</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -0.037159770727157593</internalNodes>
          <leafValues>
            0.1400295055374014 -0.11206638645674878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 0.048004671931266785</internalNodes>
          <leafValues>
            -0.093874263752865228 0.11732447516764288</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 -0.016323380172252655</internalNodes>
          <leafValues>
            0.20586992688245812 -0.067456019648129958</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 0.022454075515270233</internalNodes>
          <leafValues>
            0.038543502981059539 -0.26180290385152605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 -0.02431173250079155</internalNodes>
          <leafValues>
            0.12762021398971116 -0.078001556900746422</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 0.0058045573532581329</internalNodes>
          <leafValues>
            -0.052682853091134373 0.20213973862375684</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -0.085608892142772675</internalNodes>
          <leafValues>
            -0.41710444505018557 0.023284140793835728</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -0.064746677875518799</internalNodes>
          <leafValues>
            -0.50859265724368419 0.017874919728821059</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 0.00026683509349822998</internalNodes>
          <leafValues>
            0.091495230475652972 -0.11111400610562684</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -0.0068172477185726166</internalNodes>
          <leafValues>
            -0.40507619401504658 0.023815114388859183</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -0.10967043042182922</internalNodes>
          <leafValues>
            -0.69998662182596738 0.0118667114990325</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 -0.0020662210881710052</internalNodes>
          <leafValues>
            0.12759763801210441 -0.074288150324163707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -0.01053483784198761</internalNodes>
          <leafValues>
            0.086194345230185668 -0.11144018672108491</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 0.021127045154571533</internalNodes>
          <leafValues>
            -0.049662279896305984 0.25560228452196621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -0.0022463379427790642</internalNodes>
          <leafValues>
            -0.37192932031284148 0.025973934192443926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 0.12789173424243927</internalNodes>
          <leafValues>
            0.014110650510271241 -0.6033896713442759</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -0.017860196530818939</internalNodes>
          <leafValues>
            0.20027718098528216 -0.045554577823392409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -0.0099704479798674583</internalNodes>
          <leafValues>
            -0.41514190412583474 0.021285982446777155</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 0.0085362344980239868</internalNodes>
          <leafValues>
            -0.032339704090781969 0.26889285141228264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 0.1085730642080307</internalNodes>
          <leafValues>
            0.018433402610562071 -0.57690324002679116</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -0.012987639755010605</internalNodes>
          <leafValues>
            0.12286175553271737 -0.068291505749662695</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 0.057338863611221313</internalNodes>
          <leafValues>
            -0.047501042661545985 0.2059327891441031</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -0.001663941890001297</internalNodes>
          <leafValues>
            -0.15902888376473073 0.055063097163004733</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 -0.038089372217655182</internalNodes>
          <leafValues>
            0.16303980008172364 -0.058593541181166234</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 0.18807224929332733</internalNodes>
          <leafValues>
            0.041580001000485742 -0.25267285906010573</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 0.046931825578212738</internalNodes>
          <leafValues>
            -0.067254967978117614 0.15422601738910741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -0.11061550676822662</internalNodes>
          <leafValues>
            0.23284606979478237 -0.039736347201973249</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 0.0048743635416030884</internalNodes>
          <leafValues>
            -0.074615707031570652 0.12328310564280812</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 0.015711136162281036</internalNodes>
          <leafValues>
            -0.040889181841241747 0.22484656582522594</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 0.017315655946731567</internalNodes>
          <leafValues>
            0.018922216826327002 -0.48757745040695827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -0.0025496538728475571</internalNodes>
          <leafValues>
            0.1728896314008081 -0.054230264315001039</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -0.0074664466083049774</internalNodes>
          <leafValues>
            0.096528858368311377 -0.094831263308338243</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 0.12191885709762573</internalNodes>
          <leafValues>
            -0.061619140694699107 0.18457070929725514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 0.16519787907600403</internalNodes>
          <leafValues>
            0.028199871425380725 -0.3693138143591681</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 0.38479840755462646</internalNodes>
          <leafValues>
            -0.019206039464641989 0.50429836223471913</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 -0.016710255295038223</internalNodes>
          <leafValues>
            0.26840084017694715 -0.026829667889014419</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -0.003696235828101635</internalNodes>
          <leafValues>
            -0.26223543747448091 0.030233401664603365</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 0.003637753427028656</internalNodes>
          <leafValues>
            -0.11400677693628426 0.06619977350574123</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -0.074907436966896057</internalNodes>
          <leafValues>
            -0.5623072336581767 0.014278256268813471</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 0.0081720501184463501</internalNodes>
          <leafValues>
            -0.053376425552290253 0.15259772276128583</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 0.05662468820810318</internalNodes>
          <leafValues>
            0.016639667497163418 -0.50046672015941152</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 -0.011129666119813919</internalNodes>
          <leafValues>
            -0.53546555673653939 0.012268040226769732</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 0.014084413647651672</internalNodes>
          <leafValues>
            -0.050322380902151388 0.14626407288183893</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -0.14409151673316956</internalNodes>
          <leafValues>
            -0.6149113785190734 0.014989420125999946</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -0.0076049789786338806</internalNodes>
          <leafValues>
            0.13353613851685528 -0.059673479876287565</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 0.13474258780479431</internalNodes>
          <leafValues>
            -0.036061411388018702 0.20061023256329705</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -0.0043770382180809975</internalNodes>
          <leafValues>
            -0.29423634311040892 0.024725352721125974</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 0.25563856959342957</internalNodes>
          <leafValues>
            -0.017808990100076475 0.42174839878852249</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 0.051507547497749329</internalNodes>
          <leafValues>
            -0.041167522504692751 0.16938455237667652</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -0.084036067128181458</internalNodes>
          <leafValues>
            0.48256171045237278 -0.016052012579022751</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -0.0025968092959374189</internalNodes>
          <leafValues>
            -0.41947556566455585 0.017461207727448736</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 0.0012368736788630486</internalNodes>
          <leafValues>
            -0.052943565951350517 0.12975119090813941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 -0.028303816914558411</internalNodes>
          <leafValues>
            0.11035923379207867 -0.070138375570963474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 0.0058241179212927818</internalNodes>
          <leafValues>
            -0.032350126660364416 0.21249650637147491</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 0.18993102014064789</internalNodes>
          <leafValues>
            0.011351464967002962 -0.61074527021549752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 0.025359451770782471</internalNodes>
          <leafValues>
            -0.048452173600488237 0.16440734067296239</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 0.017672527581453323</internalNodes>
          <leafValues>
            0.024823306374087063 -0.28606209278514244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 -0.0044231396168470383</internalNodes>
          <leafValues>
            0.12412296126759109 -0.05333924958342072</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -0.0015977360308170319</internalNodes>
          <leafValues>
            0.071193979781892361 -0.10022516506594829</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 0.005012214183807373</internalNodes>
          <leafValues>
            -0.069177361102833804 0.11116875381428469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 0.018359139561653137</internalNodes>
          <leafValues>
            0.021894392518596439 -0.33151999087218514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -0.027735397219657898</internalNodes>
          <leafValues>
            -0.64775628977544775 0.010024203682076183</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 0.0010081082582473755</internalNodes>
          <leafValues>
            0.059097689118083899 -0.11256146817920819</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 -0.010690528899431229</internalNodes>
          <leafValues>
            -0.33957863523075588 0.021946798499484145</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -0.016734808683395386</internalNodes>
          <leafValues>
            0.12945356871755029 -0.054640227697293244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -0.0059434711001813412</internalNodes>
          <leafValues>
            0.27661845598744123 -0.027018334753912403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 -0.070507481694221497</internalNodes>
          <leafValues>
            -0.24003926733982772 0.031430241679618796</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 0.0074275657534599304</internalNodes>
          <leafValues>
            -0.059004161533790282 0.12131923339192642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 0.016209572553634644</internalNodes>
          <leafValues>
            -0.053455291004257111 0.14779595704265214</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 -0.023421928286552429</internalNodes>
          <leafValues>
            0.20946701562409473 -0.03782763459302102</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 0.034915372729301453</internalNodes>
          <leafValues>
            -0.079596646746367294 0.082533817135541171</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 0.029102262109518051</internalNodes>
          <leafValues>
            0.015012723962641032 -0.43686553620081381</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 0.11579799652099609</internalNodes>
          <leafValues>
            0.01475307407444364 -0.3989630327097265</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 0.21472787857055664</internalNodes>
          <leafValues>
            0.015747348261236783 -0.3787435376867771</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 0.022431500256061554</internalNodes>
          <leafValues>
            -0.037507791425797847 0.20424242876183557</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 0.080529794096946716</internalNodes>
          <leafValues>
            0.012474524631550805 -0.51743595726534675</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -0.0010837297886610031</internalNodes>
          <leafValues>
            0.097226144717721202 -0.062727362458474642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -0.023507397621870041</internalNodes>
          <leafValues>
            -0.35035827280776938 0.019906315569614013</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 -0.0016028285026550293</internalNodes>
          <leafValues>
            -0.098700634035159107 0.063071007423182793</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 -0.045410856604576111</internalNodes>
          <leafValues>
            0.075567155213275949 -0.095655285919070826</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 0.023849561810493469</internalNodes>
          <leafValues>
            -0.075701754856891776 0.10402211750602355</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -0.0081843286752700806</internalNodes>
          <leafValues>
            0.11965933850065275 -0.064984364027521876</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 -0.099875219166278839</internalNodes>
          <leafValues>
            -0.49962658999205345 0.013138342880755757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 0.010047629475593567</internalNodes>
          <leafValues>
            0.018499878909142731 -0.3124505837904652</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 0.0046867802739143372</internalNodes>
          <leafValues>
            -0.050442792796335637 0.12620944480177793</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 0.0070878304541110992</internalNodes>
          <leafValues>
            0.024474557406144164 -0.26459777821575803</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 0.0033724280074238777</internalNodes>
          <leafValues>
            0.017711886557114882 -0.33459676015209366</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -0.010012177750468254</internalNodes>
          <leafValues>
            0.23903638279345488 -0.025920277414436477</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 0.0052419900894165039</internalNodes>
          <leafValues>
            -0.040902040266311987 0.1743414529817717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -0.065049141645431519</internalNodes>
          <leafValues>
            -0.28879188444327442 0.022034681860976391</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 0.003149915486574173</internalNodes>
          <leafValues>
            -0.04080031110797426 0.17890061868046167</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -0.03266829252243042</internalNodes>
          <leafValues>
            0.070498970903368999 -0.096128427359063628</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -0.074360162019729614</internalNodes>
          <leafValues>
            0.11217443165902263 -0.057388326954883849</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 0.15967386960983276</internalNodes>
          <leafValues>
            0.01735334760195828 -0.38634826455738736</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 0.029213611036539078</internalNodes>
          <leafValues>
            0.012689077240430122 -0.47786132028394668</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -0.38341045379638672</internalNodes>
          <leafValues>
            -0.50617165434613043 0.011491088015086524</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -0.0065090018324553967</internalNodes>
          <leafValues>
            -0.6080695794625931 0.0092478543693677254</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -0.066973894834518433</internalNodes>
          <leafValues>
            0.39296274243987428 -0.016632849616606282</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 -0.0027018068358302116</internalNodes>
          <leafValues>
            -0.22936682212216519 0.030377808805963046</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 0.0019588926807045937</internalNodes>
          <leafValues>
            0.031978240745225379 -0.19626061677640322</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 -0.002416953444480896</internalNodes>
          <leafValues>
            0.13021294824428256 -0.048035488232143084</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 0.0089001469314098358</internalNodes>
          <leafValues>
            -0.064385718465064357 0.10387979048355002</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 0.23590230941772461</internalNodes>
          <leafValues>
            0.0095685109775286211 -0.70022177506709404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 0.12679664790630341</internalNodes>
          <leafValues>
            0.011590179161426002 -0.48281071990777646</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -0.038929574191570282</internalNodes>
          <leafValues>
            -0.64925568850081772 0.0083263643475811732</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 0.0035274866968393326</internalNodes>
          <leafValues>
            -0.050487984694635592 0.12114963842730589</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 0.020383886992931366</internalNodes>
          <leafValues>
            0.01640606542653528 -0.35262393927714231</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 0.1420879065990448</internalNodes>
          <leafValues>
            0.0079167362026670626 -0.67885426244317004</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -0.041157148778438568</internalNodes>
          <leafValues>
            0.15185775297156956 -0.040073537611795912</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 -0.027896106243133545</internalNodes>
          <leafValues>
            0.15044853572684033 -0.039640830487427427</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 0.00096992030739784241</internalNodes>
          <leafValues>
            0.07137042927392466 -0.10078089231108836</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 -0.020198177546262741</internalNodes>
          <leafValues>
            -0.31568451168923056 0.020890696590893439</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 -0.024383682757616043</internalNodes>
          <leafValues>
            -0.41826500827229607 0.014140401716974749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 -0.0018702298402786255</internalNodes>
          <leafValues>
            -0.16306284740368887 0.035402901051546386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -0.0102232675999403</internalNodes>
          <leafValues>
            0.24732265686412047 -0.025507082668239416</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 0.022247254848480225</internalNodes>
          <leafValues>
            -0.080741180983140787 0.080066934520107769</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          4 14 8 4 -1.</_>
        <_>
          4 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 8 4 -1.</_>
        <_>
          4 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 8 -1.</_>
        <_>
          0 4 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 4 -1.</_>
        <_>
          6 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 6 -1.</_>
        <_>
          5 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 4 -1.</_>
        <_>
          8 13 2 2 2.</_>
        <_>
          10 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 10 -1.</_>
        <_>
          6 7 3 5 2.</_>
        <_>
          9 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 13 4 -1.</_>
        <_>
          0 16 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 8 -1.</_>
        <_>
          3 4 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 2 6 -1.</_>
        <_>
          4 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 10 8 -1.</_>
        <_>
          0 4 5 4 2.</_>
        <_>
          5 8 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 3 -1.</_>
        <_>
          10 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 9 -1.</_>
        <_>
          13 6 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 3 -1.</_>
        <_>
          11 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 3 4 -1.</_>
        <_>
          12 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 5 4 -1.</_>
        <_>
          5 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 13 8 -1.</_>
        <_>
          0 4 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 8 6 -1.</_>
        <_>
          2 16 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 9 12 -1.</_>
        <_>
          9 1 3 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 8 -1.</_>
        <_>
          1 4 3 4 2.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 9 -1.</_>
        <_>
          11 4 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 3 -1.</_>
        <_>
          12 8 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 9 -1.</_>
        <_>
          6 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 6 -1.</_>
        <_>
          10 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 6 -1.</_>
        <_>
          5 11 1 3 2.</_>
        <_>
          6 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 6 4 -1.</_>
        <_>
          3 6 3 2 2.</_>
        <_>
          6 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 5 6 -1.</_>
        <_>
          11 14 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 8 -1.</_>
        <_>
          0 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 2 2 -1.</_>
        <_>
          8 15 1 1 2.</_>
        <_>
          9 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 9 -1.</_>
        <_>
          7 13 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 11 8 -1.</_>
        <_>
          2 4 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 3 9 -1.</_>
        <_>
          3 8 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 14 -1.</_>
        <_>
          8 0 4 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 6 -1.</_>
        <_>
          5 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 4 6 -1.</_>
        <_>
          6 15 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 14 5 -1.</_>
        <_>
          7 12 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 6 -1.</_>
        <_>
          13 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 6 -1.</_>
        <_>
          13 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 2 -1.</_>
        <_>
          4 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 5 3 -1.</_>
        <_>
          11 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 5 3 -1.</_>
        <_>
          11 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 11 6 -1.</_>
        <_>
          3 14 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 6 -1.</_>
        <_>
          0 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 6 -1.</_>
        <_>
          7 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 14 -1.</_>
        <_>
          0 13 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 15 12 -1.</_>
        <_>
          0 12 15 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 7 2 -1.</_>
        <_>
          3 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 3 -1.</_>
        <_>
          9 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 2 8 -1.</_>
        <_>
          10 8 1 4 2.</_>
        <_>
          11 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 6 -1.</_>
        <_>
          0 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 9 -1.</_>
        <_>
          5 5 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 8 4 -1.</_>
        <_>
          3 12 4 2 2.</_>
        <_>
          7 14 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 8 -1.</_>
        <_>
          1 3 4 4 2.</_>
        <_>
          5 7 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 9 4 -1.</_>
        <_>
          3 17 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 14 -1.</_>
        <_>
          13 1 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 2 -1.</_>
        <_>
          7 15 3 1 2.</_>
        <_>
          10 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 11 10 -1.</_>
        <_>
          2 5 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 6 -1.</_>
        <_>
          12 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 4 2 -1.</_>
        <_>
          5 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 6 3 -1.</_>
        <_>
          12 9 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 7 -1.</_>
        <_>
          13 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 6 -1.</_>
        <_>
          0 16 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 4 -1.</_>
        <_>
          5 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 12 -1.</_>
        <_>
          0 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 5 12 -1.</_>
        <_>
          0 11 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 7 6 -1.</_>
        <_>
          4 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 5 9 -1.</_>
        <_>
          11 11 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 9 4 -1.</_>
        <_>
          3 16 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 5 3 -1.</_>
        <_>
          11 11 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 6 -1.</_>
        <_>
          4 16 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 6 -1.</_>
        <_>
          9 6 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 2 14 -1.</_>
        <_>
          13 4 1 7 2.</_>
        <_>
          14 11 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 6 -1.</_>
        <_>
          9 12 1 3 2.</_>
        <_>
          10 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 6 8 -1.</_>
        <_>
          7 10 3 4 2.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 7 3 -1.</_>
        <_>
          5 2 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 7 6 -1.</_>
        <_>
          9 9 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 7 3 -1.</_>
        <_>
          7 15 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 10 14 -1.</_>
        <_>
          0 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 6 3 -1.</_>
        <_>
          10 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 12 4 -1.</_>
        <_>
          2 16 6 2 2.</_>
        <_>
          8 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 3 -1.</_>
        <_>
          7 8 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 15 -1.</_>
        <_>
          15 0 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 10 -1.</_>
        <_>
          6 8 3 5 2.</_>
        <_>
          9 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 4 6 -1.</_>
        <_>
          4 14 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 8 -1.</_>
        <_>
          3 4 12 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 3 15 -1.</_>
        <_>
          3 7 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 9 9 -1.</_>
        <_>
          7 12 9 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 6 4 -1.</_>
        <_>
          6 13 3 2 2.</_>
        <_>
          9 15 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 6 2 -1.</_>
        <_>
          6 16 3 1 2.</_>
        <_>
          9 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 5 -1.</_>
        <_>
          13 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 5 6 -1.</_>
        <_>
          4 16 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 10 2 -1.</_>
        <_>
          4 18 5 1 2.</_>
        <_>
          9 19 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 7 4 -1.</_>
        <_>
          5 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 10 -1.</_>
        <_>
          11 4 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 5 3 -1.</_>
        <_>
          5 6 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 11 2 -1.</_>
        <_>
          2 16 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 9 -1.</_>
        <_>
          11 7 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 6 -1.</_>
        <_>
          2 8 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 15 12 -1.</_>
        <_>
          0 12 15 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 6 3 -1.</_>
        <_>
          10 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 3 3 -1.</_>
        <_>
          10 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 6 -1.</_>
        <_>
          11 10 1 3 2.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 9 4 -1.</_>
        <_>
          3 9 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 3 4 -1.</_>
        <_>
          4 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 3 -1.</_>
        <_>
          9 1 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 3 -1.</_>
        <_>
          12 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 3 -1.</_>
        <_>
          13 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 6 -1.</_>
        <_>
          4 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 6 4 -1.</_>
        <_>
          6 13 3 2 2.</_>
        <_>
          9 15 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 3 12 -1.</_>
        <_>
          5 8 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 7 12 -1.</_>
        <_>
          0 13 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 3 -1.</_>
        <_>
          0 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 12 5 -1.</_>
        <_>
          6 12 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 4 -1.</_>
        <_>
          5 8 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 1 6 -1.</_>
        <_>
          0 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 2 6 -1.</_>
        <_>
          1 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 2 6 -1.</_>
        <_>
          4 11 1 3 2.</_>
        <_>
          5 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 2 6 -1.</_>
        <_>
          5 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 6 2 -1.</_>
        <_>
          2 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 9 -1.</_>
        <_>
          10 14 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 4 14 -1.</_>
        <_>
          12 3 2 7 2.</_>
        <_>
          14 10 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 2 14 -1.</_>
        <_>
          12 5 1 7 2.</_>
        <_>
          13 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 5 3 -1.</_>
        <_>
          11 10 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 5 3 -1.</_>
        <_>
          11 10 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 10 6 -1.</_>
        <_>
          0 16 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 12 -1.</_>
        <_>
          4 4 12 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 4 -1.</_>
        <_>
          5 13 2 2 2.</_>
        <_>
          7 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 4 -1.</_>
        <_>
          3 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 9 -1.</_>
        <_>
          13 1 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 6 4 -1.</_>
        <_>
          0 15 3 2 2.</_>
        <_>
          3 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 14 -1.</_>
        <_>
          0 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 2 -1.</_>
        <_>
          12 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 4 1 -1.</_>
        <_>
          9 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 5 14 -1.</_>
        <_>
          10 7 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 1 3 -1.</_>
        <_>
          7 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 2 -1.</_>
        <_>
          12 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 12 -1.</_>
        <_>
          0 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 8 4 -1.</_>
        <_>
          5 14 4 2 2.</_>
        <_>
          9 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 2 -1.</_>
        <_>
          13 1 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 2 -1.</_>
        <_>
          10 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 8 3 -1.</_>
        <_>
          0 17 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 3 2 -1.</_>
        <_>
          4 18 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 12 -1.</_>
        <_>
          0 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 4 -1.</_>
        <_>
          9 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 9 -1.</_>
        <_>
          14 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 15 -1.</_>
        <_>
          11 6 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 5 -1.</_>
        <_>
          13 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 6 -1.</_>
        <_>
          3 9 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 8 3 -1.</_>
        <_>
          8 18 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 5 -1.</_>
        <_>
          4 15 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 5 -1.</_>
        <_>
          4 15 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 12 12 -1.</_>
        <_>
          6 8 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 14 12 -1.</_>
        <_>
          7 7 7 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 3 -1.</_>
        <_>
          12 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 3 -1.</_>
        <_>
          8 7 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 11 2 -1.</_>
        <_>
          3 16 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 5 6 -1.</_>
        <_>
          11 12 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 5 3 -1.</_>
        <_>
          4 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 5 12 -1.</_>
        <_>
          0 14 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 3 -1.</_>
        <_>
          2 12 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 4 12 -1.</_>
        <_>
          8 0 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 13 -1.</_>
        <_>
          9 1 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 5 12 -1.</_>
        <_>
          0 14 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 3 -1.</_>
        <_>
          12 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 3 -1.</_>
        <_>
          1 15 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 9 -1.</_>
        <_>
          9 0 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 3 -1.</_>
        <_>
          4 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 8 -1.</_>
        <_>
          6 12 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 1 2 -1.</_>
        <_>
          1 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 6 -1.</_>
        <_>
          0 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 6 -1.</_>
        <_>
          0 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 3 -1.</_>
        <_>
          8 7 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 6 -1.</_>
        <_>
          8 6 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 5 3 -1.</_>
        <_>
          11 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 6 -1.</_>
        <_>
          1 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 3 -1.</_>
        <_>
          6 2 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 5 3 -1.</_>
        <_>
          9 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 8 2 -1.</_>
        <_>
          3 16 4 1 2.</_>
        <_>
          7 17 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          6 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 7 2 -1.</_>
        <_>
          4 15 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 13 -1.</_>
        <_>
          6 2 4 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 4 -1.</_>
        <_>
          6 15 3 2 2.</_>
        <_>
          9 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 10 6 -1.</_>
        <_>
          6 3 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 6 4 -1.</_>
        <_>
          5 8 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 2 -1.</_>
        <_>
          10 6 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 14 6 -1.</_>
        <_>
          2 16 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 6 -1.</_>
        <_>
          13 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 3 -1.</_>
        <_>
          8 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 6 -1.</_>
        <_>
          0 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 6 -1.</_>
        <_>
          0 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 4 6 -1.</_>
        <_>
          3 15 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 7 2 -1.</_>
        <_>
          2 18 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 4 -1.</_>
        <_>
          0 6 6 2 2.</_>
        <_>
          6 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 4 -1.</_>
        <_>
          10 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 7 10 -1.</_>
        <_>
          1 5 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 4 6 -1.</_>
        <_>
          4 6 2 3 2.</_>
        <_>
          6 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 7 6 -1.</_>
        <_>
          2 16 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 2 -1.</_>
        <_>
          14 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 2 -1.</_>
        <_>
          14 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 8 2 -1.</_>
        <_>
          10 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 12 -1.</_>
        <_>
          6 7 3 6 2.</_>
        <_>
          9 13 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 4 -1.</_>
        <_>
          12 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 4 -1.</_>
        <_>
          9 14 1 2 2.</_>
        <_>
          10 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 18 14 2 -1.</_>
        <_>
          2 18 7 1 2.</_>
        <_>
          9 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 9 6 -1.</_>
        <_>
          7 13 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 4 -1.</_>
        <_>
          5 9 1 2 2.</_>
        <_>
          6 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 9 -1.</_>
        <_>
          0 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 4 3 -1.</_>
        <_>
          2 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 3 8 -1.</_>
        <_>
          1 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 2 2 -1.</_>
        <_>
          5 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 3 16 -1.</_>
        <_>
          2 8 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 4 -1.</_>
        <_>
          12 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 5 6 -1.</_>
        <_>
          11 12 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 7 3 -1.</_>
        <_>
          9 10 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 11 -1.</_>
        <_>
          9 0 7 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 4 2 -1.</_>
        <_>
          6 16 2 1 2.</_>
        <_>
          8 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 9 -1.</_>
        <_>
          5 13 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 3 -1.</_>
        <_>
          8 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 1 6 -1.</_>
        <_>
          1 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 4 9 -1.</_>
        <_>
          12 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 14 4 -1.</_>
        <_>
          2 17 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 6 -1.</_>
        <_>
          7 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 6 -1.</_>
        <_>
          7 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 6 -1.</_>
        <_>
          13 5 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 7 14 -1.</_>
        <_>
          0 13 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 3 6 -1.</_>
        <_>
          1 9 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 6 -1.</_>
        <_>
          2 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 3 -1.</_>
        <_>
          1 14 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 2 -1.</_>
        <_>
          11 0 2 1 2.</_>
        <_>
          13 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 7 6 -1.</_>
        <_>
          4 6 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 7 3 -1.</_>
        <_>
          9 10 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 3 -1.</_>
        <_>
          7 7 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 14 -1.</_>
        <_>
          11 3 2 7 2.</_>
        <_>
          13 10 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 6 -1.</_>
        <_>
          11 9 2 3 2.</_>
        <_>
          13 12 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 12 2 -1.</_>
        <_>
          6 17 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 3 -1.</_>
        <_>
          11 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 4 -1.</_>
        <_>
          0 15 4 2 2.</_>
        <_>
          4 17 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 6 -1.</_>
        <_>
          0 14 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 3 2 -1.</_>
        <_>
          14 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 6 2 -1.</_>
        <_>
          10 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 13 -1.</_>
        <_>
          13 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 19 -1.</_>
        <_>
          8 0 3 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 6 -1.</_>
        <_>
          7 9 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 6 -1.</_>
        <_>
          3 10 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 10 12 -1.</_>
        <_>
          3 7 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 12 -1.</_>
        <_>
          0 4 14 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 4 -1.</_>
        <_>
          10 14 1 2 2.</_>
        <_>
          11 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 14 6 -1.</_>
        <_>
          0 4 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 3 -1.</_>
        <_>
          11 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 6 -1.</_>
        <_>
          7 14 3 3 2.</_>
        <_>
          10 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 6 -1.</_>
        <_>
          5 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 3 -1.</_>
        <_>
          3 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 10 4 -1.</_>
        <_>
          10 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 6 -1.</_>
        <_>
          8 11 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 6 -1.</_>
        <_>
          5 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 12 -1.</_>
        <_>
          0 2 3 6 2.</_>
        <_>
          3 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 1 6 -1.</_>
        <_>
          1 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 6 -1.</_>
        <_>
          0 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 3 -1.</_>
        <_>
          7 1 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 9 -1.</_>
        <_>
          7 3 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 6 -1.</_>
        <_>
          5 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 4 -1.</_>
        <_>
          5 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 3 -1.</_>
        <_>
          7 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 9 3 -1.</_>
        <_>
          9 6 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 4 -1.</_>
        <_>
          3 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 1 3 -1.</_>
        <_>
          0 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 3 -1.</_>
        <_>
          8 0 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 10 14 -1.</_>
        <_>
          1 12 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 14 3 -1.</_>
        <_>
          1 15 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 18 -1.</_>
        <_>
          7 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 6 -1.</_>
        <_>
          9 10 1 3 2.</_>
        <_>
          10 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 5 6 -1.</_>
        <_>
          4 15 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 3 3 -1.</_>
        <_>
          13 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 8 4 -1.</_>
        <_>
          5 2 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 1 3 -1.</_>
        <_>
          0 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 4 -1.</_>
        <_>
          13 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 4 -1.</_>
        <_>
          13 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 5 2 -1.</_>
        <_>
          3 17 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 1 2 -1.</_>
        <_>
          1 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 1 6 -1.</_>
        <_>
          6 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 10 4 -1.</_>
        <_>
          3 14 5 2 2.</_>
        <_>
          8 16 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 4 2 -1.</_>
        <_>
          7 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 3 3 -1.</_>
        <_>
          13 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 15 12 -1.</_>
        <_>
          1 12 15 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 3 -1.</_>
        <_>
          0 1 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 10 4 -1.</_>
        <_>
          6 16 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 14 4 -1.</_>
        <_>
          1 12 7 2 2.</_>
        <_>
          8 14 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 3 3 -1.</_>
        <_>
          11 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 10 3 -1.</_>
        <_>
          6 16 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 10 -1.</_>
        <_>
          10 7 1 5 2.</_>
        <_>
          11 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 10 -1.</_>
        <_>
          10 7 1 5 2.</_>
        <_>
          11 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 3 -1.</_>
        <_>
          7 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          9 13 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 12 -1.</_>
        <_>
          12 7 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 11 -1.</_>
        <_>
          14 2 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 3 -1.</_>
        <_>
          9 6 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 1 18 -1.</_>
        <_>
          9 9 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 10 4 -1.</_>
        <_>
          4 13 5 2 2.</_>
        <_>
          9 15 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 9 14 -1.</_>
        <_>
          0 13 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 6 -1.</_>
        <_>
          9 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 5 3 -1.</_>
        <_>
          11 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 3 -1.</_>
        <_>
          10 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 3 -1.</_>
        <_>
          5 9 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 9 12 -1.</_>
        <_>
          1 5 9 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 12 12 -1.</_>
        <_>
          0 9 12 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 12 -1.</_>
        <_>
          1 12 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 12 -1.</_>
        <_>
          1 12 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 4 8 -1.</_>
        <_>
          2 4 2 4 2.</_>
        <_>
          4 8 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 10 8 -1.</_>
        <_>
          5 11 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 3 -1.</_>
        <_>
          4 12 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 3 -1.</_>
        <_>
          4 12 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 18 11 2 -1.</_>
        <_>
          2 19 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 3 3 -1.</_>
        <_>
          11 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 6 3 -1.</_>
        <_>
          4 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 5 6 -1.</_>
        <_>
          4 15 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 6 -1.</_>
        <_>
          9 10 1 3 2.</_>
        <_>
          10 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 3 2 -1.</_>
        <_>
          11 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 1 3 -1.</_>
        <_>
          15 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 1 2 -1.</_>
        <_>
          10 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 1 3 -1.</_>
        <_>
          15 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 8 -1.</_>
        <_>
          0 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 3 -1.</_>
        <_>
          6 1 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 8 8 -1.</_>
        <_>
          12 10 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 4 18 -1.</_>
        <_>
          8 1 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 12 -1.</_>
        <_>
          3 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 3 6 -1.</_>
        <_>
          5 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 6 -1.</_>
        <_>
          8 8 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 8 -1.</_>
        <_>
          8 11 2 4 2.</_>
        <_>
          10 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 10 4 -1.</_>
        <_>
          10 14 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 4 -1.</_>
        <_>
          11 10 1 2 2.</_>
        <_>
          12 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 14 -1.</_>
        <_>
          12 4 2 7 2.</_>
        <_>
          14 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 1 -1.</_>
        <_>
          14 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 18 -1.</_>
        <_>
          0 9 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 12 -1.</_>
        <_>
          1 1 2 6 2.</_>
        <_>
          3 7 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 6 -1.</_>
        <_>
          4 2 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 1 12 -1.</_>
        <_>
          4 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 18 -1.</_>
        <_>
          3 11 12 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 4 6 -1.</_>
        <_>
          1 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 6 -1.</_>
        <_>
          12 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 10 8 -1.</_>
        <_>
          5 11 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 4 -1.</_>
        <_>
          5 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 4 12 -1.</_>
        <_>
          7 6 2 6 2.</_>
        <_>
          9 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 10 6 -1.</_>
        <_>
          0 16 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 10 6 -1.</_>
        <_>
          0 16 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 1 -1.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 9 9 -1.</_>
        <_>
          5 13 9 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 7 -1.</_>
        <_>
          8 13 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 1 -1.</_>
        <_>
          14 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 10 -1.</_>
        <_>
          9 10 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 16 -1.</_>
        <_>
          6 2 4 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 19 -1.</_>
        <_>
          9 0 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 14 6 -1.</_>
        <_>
          1 9 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 2 10 -1.</_>
        <_>
          1 9 1 5 2.</_>
        <_>
          2 14 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 4 -1.</_>
        <_>
          3 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 7 -1.</_>
        <_>
          6 11 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 4 -1.</_>
        <_>
          5 8 1 2 2.</_>
        <_>
          6 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 5 8 -1.</_>
        <_>
          9 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 4 -1.</_>
        <_>
          7 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 9 -1.</_>
        <_>
          0 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 8 2 -1.</_>
        <_>
          1 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 1 14 -1.</_>
        <_>
          3 7 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 4 6 -1.</_>
        <_>
          4 15 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 9 -1.</_>
        <_>
          0 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 2 -1.</_>
        <_>
          6 7 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 1 3 -1.</_>
        <_>
          7 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 9 -1.</_>
        <_>
          10 0 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 8 6 -1.</_>
        <_>
          6 12 4 3 2.</_>
        <_>
          10 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 3 -1.</_>
        <_>
          8 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 7 6 -1.</_>
        <_>
          9 11 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 5 2 -1.</_>
        <_>
          11 8 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 9 3 -1.</_>
        <_>
          7 11 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 3 8 -1.</_>
        <_>
          1 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 8 1 -1.</_>
        <_>
          5 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 10 8 -1.</_>
        <_>
          11 11 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 1 3 -1.</_>
        <_>
          7 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 3 -1.</_>
        <_>
          8 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 1 2 -1.</_>
        <_>
          15 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 2 -1.</_>
        <_>
          3 8 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 9 -1.</_>
        <_>
          0 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 2 -1.</_>
        <_>
          0 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 6 -1.</_>
        <_>
          10 6 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 11 -1.</_>
        <_>
          9 6 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 4 -1.</_>
        <_>
          13 8 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 10 6 -1.</_>
        <_>
          4 8 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 14 -1.</_>
        <_>
          3 7 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 2 14 -1.</_>
        <_>
          12 6 1 7 2.</_>
        <_>
          13 13 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 4 4 -1.</_>
        <_>
          6 13 2 2 2.</_>
        <_>
          8 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 8 4 -1.</_>
        <_>
          4 14 4 2 2.</_>
        <_>
          8 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 7 2 -1.</_>
        <_>
          8 14 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 4 2 -1.</_>
        <_>
          0 2 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 3 -1.</_>
        <_>
          6 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 7 -1.</_>
        <_>
          12 4 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 6 -1.</_>
        <_>
          5 11 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 3 -1.</_>
        <_>
          1 1 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 8 -1.</_>
        <_>
          9 2 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 8 3 -1.</_>
        <_>
          9 15 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 7 3 -1.</_>
        <_>
          3 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 8 2 -1.</_>
        <_>
          8 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 14 19 -1.</_>
        <_>
          8 1 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 5 2 -1.</_>
        <_>
          3 18 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 2 -1.</_>
        <_>
          0 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 2 4 -1.</_>
        <_>
          1 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 4 2 -1.</_>
        <_>
          7 4 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 9 4 -1.</_>
        <_>
          7 16 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 15 2 -1.</_>
        <_>
          1 16 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 3 3 -1.</_>
        <_>
          4 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 3 3 -1.</_>
        <_>
          4 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 7 8 -1.</_>
        <_>
          4 4 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 1 2 -1.</_>
        <_>
          15 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 12 -1.</_>
        <_>
          6 0 3 6 2.</_>
        <_>
          9 6 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 2 2 -1.</_>
        <_>
          6 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 16 -1.</_>
        <_>
          0 0 7 8 2.</_>
        <_>
          7 8 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 2 6 -1.</_>
        <_>
          4 4 1 3 2.</_>
        <_>
          5 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 3 8 -1.</_>
        <_>
          1 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 3 6 -1.</_>
        <_>
          2 9 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 7 -1.</_>
        <_>
          7 10 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 6 -1.</_>
        <_>
          11 10 1 3 2.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 10 -1.</_>
        <_>
          12 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 2 6 -1.</_>
        <_>
          3 9 1 3 2.</_>
        <_>
          4 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 6 9 -1.</_>
        <_>
          4 9 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 6 4 -1.</_>
        <_>
          3 15 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 4 2 -1.</_>
        <_>
          8 16 2 1 2.</_>
        <_>
          10 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 2 6 -1.</_>
        <_>
          0 8 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 4 2 -1.</_>
        <_>
          7 7 2 1 2.</_>
        <_>
          9 8 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 4 -1.</_>
        <_>
          13 8 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 2 8 -1.</_>
        <_>
          15 8 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 3 -1.</_>
        <_>
          12 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 16 -1.</_>
        <_>
          8 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 4 3 -1.</_>
        <_>
          11 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 2 3 -1.</_>
        <_>
          5 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 8 -1.</_>
        <_>
          3 10 3 4 2.</_>
        <_>
          6 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 3 -1.</_>
        <_>
          10 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 12 2 -1.</_>
        <_>
          6 17 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 3 3 -1.</_>
        <_>
          12 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 15 -1.</_>
        <_>
          3 5 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 5 -1.</_>
        <_>
          6 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 1 3 -1.</_>
        <_>
          0 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 1 3 -1.</_>
        <_>
          9 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 19 3 1 -1.</_>
        <_>
          4 19 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 6 5 -1.</_>
        <_>
          2 15 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 9 16 -1.</_>
        <_>
          3 12 9 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 7 9 -1.</_>
        <_>
          3 13 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 4 2 -1.</_>
        <_>
          12 6 2 1 2.</_>
        <_>
          14 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 1 3 -1.</_>
        <_>
          9 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 14 15 -1.</_>
        <_>
          0 8 14 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 4 10 -1.</_>
        <_>
          2 14 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 10 2 -1.</_>
        <_>
          3 11 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 13 6 -1.</_>
        <_>
          0 4 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 3 -1.</_>
        <_>
          4 12 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 15 -1.</_>
        <_>
          4 5 4 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 4 9 -1.</_>
        <_>
          12 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 19 -1.</_>
        <_>
          14 1 2 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 4 2 -1.</_>
        <_>
          9 16 2 1 2.</_>
        <_>
          11 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 8 2 -1.</_>
        <_>
          12 0 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 5 -1.</_>
        <_>
          11 0 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 4 -1.</_>
        <_>
          0 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 2 -1.</_>
        <_>
          0 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 6 -1.</_>
        <_>
          7 0 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 2 16 -1.</_>
        <_>
          5 11 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 12 -1.</_>
        <_>
          0 4 12 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 2 4 -1.</_>
        <_>
          1 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 3 -1.</_>
        <_>
          9 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 3 5 -1.</_>
        <_>
          7 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 6 7 -1.</_>
        <_>
          4 6 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 2 5 -1.</_>
        <_>
          4 9 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 3 4 -1.</_>
        <_>
          3 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 10 -1.</_>
        <_>
          6 0 3 5 2.</_>
        <_>
          9 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 8 8 -1.</_>
        <_>
          0 1 4 4 2.</_>
        <_>
          4 5 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 1 8 -1.</_>
        <_>
          11 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 3 -1.</_>
        <_>
          13 11 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 8 4 -1.</_>
        <_>
          3 16 4 2 2.</_>
        <_>
          7 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 2 1 -1.</_>
        <_>
          3 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 6 -1.</_>
        <_>
          3 10 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 12 -1.</_>
        <_>
          8 8 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 8 -1.</_>
        <_>
          0 10 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 9 -1.</_>
        <_>
          5 9 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 12 -1.</_>
        <_>
          3 12 12 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 6 -1.</_>
        <_>
          3 17 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 5 2 -1.</_>
        <_>
          5 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 8 4 -1.</_>
        <_>
          4 14 4 2 2.</_>
        <_>
          8 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 8 2 -1.</_>
        <_>
          8 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 16 -1.</_>
        <_>
          1 12 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 10 6 -1.</_>
        <_>
          5 3 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 3 14 -1.</_>
        <_>
          1 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 12 -1.</_>
        <_>
          6 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 9 10 -1.</_>
        <_>
          9 0 3 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 2 -1.</_>
        <_>
          9 14 1 1 2.</_>
        <_>
          10 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 8 6 -1.</_>
        <_>
          5 5 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 5 6 -1.</_>
        <_>
          2 15 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 8 6 -1.</_>
        <_>
          2 16 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 2 -1.</_>
        <_>
          9 14 1 1 2.</_>
        <_>
          10 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 3 3 -1.</_>
        <_>
          2 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 3 -1.</_>
        <_>
          8 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 3 -1.</_>
        <_>
          7 2 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 2 -1.</_>
        <_>
          14 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 2 -1.</_>
        <_>
          14 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 3 -1.</_>
        <_>
          3 9 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          0 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 3 3 -1.</_>
        <_>
          12 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 3 -1.</_>
        <_>
          12 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 10 -1.</_>
        <_>
          13 1 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          0 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 1 -1.</_>
        <_>
          9 0 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 5 3 -1.</_>
        <_>
          5 7 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 2 -1.</_>
        <_>
          7 0 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 3 6 -1.</_>
        <_>
          0 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 6 2 -1.</_>
        <_>
          3 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 12 9 -1.</_>
        <_>
          6 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 5 3 -1.</_>
        <_>
          5 7 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 8 6 -1.</_>
        <_>
          5 7 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          0 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 1 6 -1.</_>
        <_>
          4 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 12 16 -1.</_>
        <_>
          0 12 12 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 9 12 -1.</_>
        <_>
          3 5 9 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 5 6 -1.</_>
        <_>
          11 13 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 2 -1.</_>
        <_>
          0 0 3 1 2.</_>
        <_>
          3 1 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 3 -1.</_>
        <_>
          7 1 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 2 10 -1.</_>
        <_>
          11 3 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 8 3 -1.</_>
        <_>
          4 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 1 -1.</_>
        <_>
          9 0 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 1 4 -1.</_>
        <_>
          4 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 2 3 -1.</_>
        <_>
          2 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 14 -1.</_>
        <_>
          9 0 2 7 2.</_>
        <_>
          11 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 8 4 -1.</_>
        <_>
          2 10 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 10 3 -1.</_>
        <_>
          6 16 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 6 2 -1.</_>
        <_>
          4 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 8 6 -1.</_>
        <_>
          2 16 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          6 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 6 6 -1.</_>
        <_>
          8 14 3 3 2.</_>
        <_>
          11 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 5 6 -1.</_>
        <_>
          10 10 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 8 4 -1.</_>
        <_>
          4 13 4 2 2.</_>
        <_>
          8 15 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          4 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 11 6 -1.</_>
        <_>
          5 9 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 12 -1.</_>
        <_>
          14 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 1 8 -1.</_>
        <_>
          14 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 3 2 -1.</_>
        <_>
          2 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 12 3 -1.</_>
        <_>
          6 17 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 8 2 -1.</_>
        <_>
          3 17 4 1 2.</_>
        <_>
          7 18 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 10 -1.</_>
        <_>
          5 9 2 5 2.</_>
        <_>
          7 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 2 -1.</_>
        <_>
          4 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 1 2 -1.</_>
        <_>
          2 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 6 -1.</_>
        <_>
          10 2 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 14 -1.</_>
        <_>
          14 2 1 7 2.</_>
        <_>
          15 9 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 5 2 -1.</_>
        <_>
          7 11 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 3 -1.</_>
        <_>
          10 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 5 9 -1.</_>
        <_>
          11 3 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 4 2 -1.</_>
        <_>
          4 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 12 -1.</_>
        <_>
          0 0 4 6 2.</_>
        <_>
          4 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 10 2 -1.</_>
        <_>
          0 19 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 8 4 -1.</_>
        <_>
          2 18 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 13 12 -1.</_>
        <_>
          2 12 13 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 5 6 -1.</_>
        <_>
          4 13 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 9 -1.</_>
        <_>
          13 10 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 4 6 -1.</_>
        <_>
          2 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 3 -1.</_>
        <_>
          14 7 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 8 3 -1.</_>
        <_>
          7 17 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 14 -1.</_>
        <_>
          9 5 1 7 2.</_>
        <_>
          10 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 12 11 -1.</_>
        <_>
          10 9 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 14 11 -1.</_>
        <_>
          8 6 7 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 12 9 -1.</_>
        <_>
          6 9 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 3 -1.</_>
        <_>
          7 1 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 3 -1.</_>
        <_>
          0 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 4 6 -1.</_>
        <_>
          9 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 10 3 -1.</_>
        <_>
          7 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 3 3 -1.</_>
        <_>
          12 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 2 -1.</_>
        <_>
          6 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 2 3 -1.</_>
        <_>
          0 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 18 -1.</_>
        <_>
          4 1 1 9 2.</_>
        <_>
          5 10 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 8 -1.</_>
        <_>
          6 0 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 3 4 -1.</_>
        <_>
          7 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 12 6 -1.</_>
        <_>
          6 2 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 3 -1.</_>
        <_>
          13 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 13 10 -1.</_>
        <_>
          2 7 13 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 6 -1.</_>
        <_>
          7 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 6 -1.</_>
        <_>
          7 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 1 2 -1.</_>
        <_>
          1 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 6 -1.</_>
        <_>
          5 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 1 -1.</_>
        <_>
          13 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 5 -1.</_>
        <_>
          10 0 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 2 16 -1.</_>
        <_>
          12 2 1 8 2.</_>
        <_>
          13 10 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 6 -1.</_>
        <_>
          8 11 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          4 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 12 2 -1.</_>
        <_>
          4 15 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 14 3 -1.</_>
        <_>
          1 16 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 3 3 -1.</_>
        <_>
          2 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 10 2 -1.</_>
        <_>
          0 14 5 1 2.</_>
        <_>
          5 15 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 15 4 -1.</_>
        <_>
          0 8 15 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 8 4 -1.</_>
        <_>
          7 16 4 2 2.</_>
        <_>
          11 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 3 1 -1.</_>
        <_>
          14 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 6 10 -1.</_>
        <_>
          8 9 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 11 -1.</_>
        <_>
          14 4 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 9 -1.</_>
        <_>
          11 6 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 11 -1.</_>
        <_>
          11 1 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 10 -1.</_>
        <_>
          3 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 3 6 -1.</_>
        <_>
          10 0 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 14 8 -1.</_>
        <_>
          1 6 7 4 2.</_>
        <_>
          8 10 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 9 -1.</_>
        <_>
          0 3 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 1 9 -1.</_>
        <_>
          5 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 4 -1.</_>
        <_>
          8 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 4 2 -1.</_>
        <_>
          5 18 2 1 2.</_>
        <_>
          7 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 14 2 -1.</_>
        <_>
          0 18 7 1 2.</_>
        <_>
          7 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 6 -1.</_>
        <_>
          11 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 10 -1.</_>
        <_>
          6 8 3 5 2.</_>
        <_>
          9 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 12 6 -1.</_>
        <_>
          10 14 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 2 12 -1.</_>
        <_>
          10 5 1 6 2.</_>
        <_>
          11 11 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 5 -1.</_>
        <_>
          4 15 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 3 -1.</_>
        <_>
          10 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 10 2 -1.</_>
        <_>
          0 5 5 1 2.</_>
        <_>
          5 6 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 6 -1.</_>
        <_>
          0 8 1 3 2.</_>
        <_>
          1 11 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 9 1 3 -1.</_>
        <_>
          15 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 3 -1.</_>
        <_>
          8 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 3 -1.</_>
        <_>
          8 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 4 15 -1.</_>
        <_>
          0 10 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 2 -1.</_>
        <_>
          4 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 12 15 -1.</_>
        <_>
          5 5 4 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 12 -1.</_>
        <_>
          12 5 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 16 -1.</_>
        <_>
          2 12 14 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 9 1 -1.</_>
        <_>
          4 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 12 9 -1.</_>
        <_>
          5 7 4 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          0 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 3 10 -1.</_>
        <_>
          2 8 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 1 3 -1.</_>
        <_>
          3 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 1 3 -1.</_>
        <_>
          3 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 3 9 -1.</_>
        <_>
          3 8 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 16 -1.</_>
        <_>
          3 1 3 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 6 -1.</_>
        <_>
          4 4 6 3 2.</_>
        <_>
          10 7 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 7 -1.</_>
        <_>
          5 0 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 3 -1.</_>
        <_>
          4 11 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 14 -1.</_>
        <_>
          5 2 3 7 2.</_>
        <_>
          8 9 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 6 -1.</_>
        <_>
          6 12 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 6 4 -1.</_>
        <_>
          3 11 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 4 6 -1.</_>
        <_>
          0 12 2 3 2.</_>
        <_>
          2 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 12 -1.</_>
        <_>
          0 8 1 6 2.</_>
        <_>
          1 14 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 1 8 -1.</_>
        <_>
          15 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 10 12 -1.</_>
        <_>
          1 12 10 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 10 2 -1.</_>
        <_>
          4 16 5 1 2.</_>
        <_>
          9 17 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 6 -1.</_>
        <_>
          5 15 1 2 9.</_></rects></_></features></cascade>
</opencv_storage>
