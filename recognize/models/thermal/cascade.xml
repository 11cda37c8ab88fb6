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
      <stageThreshold>-1.4046720788905198</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1 -0.063530594110488892</internalNodes>
          <leafValues>
            0.60651582794614067 -0.52932104942967917</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 0.033429473638534546</internalNodes>
          <leafValues>
            -0.57385281296825019 0.35631062021304394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 0.0087588280439376831</internalNodes>
          <leafValues>
            -0.49122355667988582 0.28519698700657908</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -0.054961040616035461</internalNodes>
          <leafValues>
            0.51912892096376584 -0.18873269398412804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -0.11974310874938965</internalNodes>
          <leafValues>
            0.59272933297817731 -0.15114258412090742</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 0.065438181161880493</internalNodes>
          <leafValues>
            -0.14389156210092782 0.40385763616074216</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 0.04559306800365448</internalNodes>
          <leafValues>
            -0.11126949231013665 0.43392042254252677</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -0.011479377746582031</internalNodes>
          <leafValues>
            0.39167133453147385 -0.14530176047789872</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3773293252833405</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 9 -0.065208315849304199</internalNodes>
          <leafValues>
            0.5425446056142641 -0.42960122786625976</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 0.11633089184761047</internalNodes>
          <leafValues>
            -0.29940540058508236 0.42232228901124269</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 0.0264396071434021</internalNodes>
          <leafValues>
            -0.45405552147913214 0.18867265186886556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -0.019962526857852936</internalNodes>
          <leafValues>
            0.41157823720681452 -0.22891083286049321</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -0.12556272745132446</internalNodes>
          <leafValues>
            0.60007755416651887 -0.13007163563658464</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -0.062403768301010132</internalNodes>
          <leafValues>
            0.4517159509989962 -0.15881906581015548</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -0.10547232627868652</internalNodes>
          <leafValues>
            0.5484862661149249 -0.088524059751461437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 0.055683940649032593</internalNodes>
          <leafValues>
            -0.1536097044772825 0.41758381854133003</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -0.092070639133453369</internalNodes>
          <leafValues>
            0.33706988537165322 -0.12103853914054299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 0.028035320341587067</internalNodes>
          <leafValues>
            -0.10605907543124711 0.38824626747194851</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -0.0051934793591499329</internalNodes>
          <leafValues>
            0.36827487624803096 -0.1018610633379519</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -0.0060764700174331665</internalNodes>
          <leafValues>
            0.36449939908761642 -0.096047871958634221</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 0.0036710053682327271</internalNodes>
          <leafValues>
            -0.127624058516844 0.29993984017347924</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 0.0047668572515249252</internalNodes>
          <leafValues>
            -0.095522964798279056 0.34093773198376831</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.4122205824017204</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 23 -0.047793947160243988</internalNodes>
          <leafValues>
            0.57484314590831176 -0.36020083444081574</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -0.028068810701370239</internalNodes>
          <leafValues>
            0.28038071230135003 -0.407665071379052</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 0.088750839233398438</internalNodes>
          <leafValues>
            -0.19269125970912096 0.41911832385705289</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 0.0056638717651367188</internalNodes>
          <leafValues>
            0.14733412777475746 -0.53854741032566578</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 0.019638016819953918</internalNodes>
          <leafValues>
            -0.33086071137488493 0.19141072597470055</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 0.046344593167304993</internalNodes>
          <leafValues>
            -0.1539017940103494 0.47268006772444432</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -0.0060562137514352798</internalNodes>
          <leafValues>
            0.41331390705485144 -0.14147598051355142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 0.068397879600524902</internalNodes>
          <leafValues>
            -0.11356018742186509 0.46458679594797792</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -0.052963227033615112</internalNodes>
          <leafValues>
            -0.37441076984479943 0.1350201829582458</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -0.040967404842376709</internalNodes>
          <leafValues>
            0.3856155901589951 -0.12878914577599543</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 0.059051170945167542</internalNodes>
          <leafValues>
            -0.084185619327436179 0.48575986360811185</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -0.1181550920009613</internalNodes>
          <leafValues>
            0.36865452304310642 -0.10803855827476364</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -0.20754228532314301</internalNodes>
          <leafValues>
            0.41641895902413256 -0.092353540062714914</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -0.029802776873111725</internalNodes>
          <leafValues>
            -0.45698326848245929 0.089094541929855248</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 0.0055506490170955658</internalNodes>
          <leafValues>
            0.074510672941512035 -0.47383763129188122</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 0.056316182017326355</internalNodes>
          <leafValues>
            -0.084730948610355211 0.44003732421062153</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 0.05452004075050354</internalNodes>
          <leafValues>
            -0.1062949606502529 0.34648582806660605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -0.022138439118862152</internalNodes>
          <leafValues>
            0.29108013611285155 -0.12288888320143404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 0.031167566776275635</internalNodes>
          <leafValues>
            0.059830055227324125 -0.56201762010977874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 0.0075624994933605194</internalNodes>
          <leafValues>
            -0.1042464976269759 0.30446318118544174</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3978333084570873</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 43 0.060859926044940948</internalNodes>
          <leafValues>
            -0.33398111368566696 0.52923331595249967</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 0.056999057531356812</internalNodes>
          <leafValues>
            -0.4195313899375312 0.24747603868842538</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 0.013648770749568939</internalNodes>
          <leafValues>
            -0.20649690978557084 0.39514451099032594</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 0.09151381254196167</internalNodes>
          <leafValues>
            -0.13932128797540674 0.50976834014036521</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 0.033911973237991333</internalNodes>
          <leafValues>
            -0.31393736138875022 0.22761217446523099</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -0.10582548379898071</internalNodes>
          <leafValues>
            0.55091628500140688 -0.10584253301532028</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -0.019496671855449677</internalNodes>
          <leafValues>
            0.52782687917439275 -0.099225084032602662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -0.022762566804885864</internalNodes>
          <leafValues>
            -0.45803887017965422 0.11574854443433817</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -0.02073785662651062</internalNodes>
          <leafValues>
            0.52238888148278895 -0.099045110798585703</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 0.011980783194303513</internalNodes>
          <leafValues>
            0.08257220177102495 -0.48895189797930705</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -0.015417834743857384</internalNodes>
          <leafValues>
            -0.63401479086252643 0.059909202419592827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 0.023065134882926941</internalNodes>
          <leafValues>
            -0.12995685466244011 0.29649869698324605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -0.0039383359253406525</internalNodes>
          <leafValues>
            -0.33800323344914485 0.099479514912376055</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -0.14488214254379272</internalNodes>
          <leafValues>
            -0.63660600981507709 0.050330193461434483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 0.0045564901083707809</internalNodes>
          <leafValues>
            -0.09024460899145835 0.41954850724172077</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -0.0042561646550893784</internalNodes>
          <leafValues>
            0.35193322205705951 -0.11231305779918754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -0.0019165286794304848</internalNodes>
          <leafValues>
            0.33655372134420203 -0.090496236647552741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 0.0021217549219727516</internalNodes>
          <leafValues>
            -0.079172946201805386 0.37872140475873384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -0.022748552262783051</internalNodes>
          <leafValues>
            -0.49995875817418617 0.060659370709505556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -0.0070240013301372528</internalNodes>
          <leafValues>
            -0.65695069024866792 0.039094612506577212</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -0.0076500549912452698</internalNodes>
          <leafValues>
            0.27026932783789248 -0.10701753120807435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 0.035742998123168945</internalNodes>
          <leafValues>
            -0.24256027766781735 0.12299497638512906</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -0.097309231758117676</internalNodes>
          <leafValues>
            0.35052166757621517 -0.098923874293007516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 0.012591738253831863</internalNodes>
          <leafValues>
            -0.076902037728912478 0.33951301524788902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 -0.0088635087013244629</internalNodes>
          <leafValues>
            -0.5814179308076548 0.045831717438715405</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -0.030629098415374756</internalNodes>
          <leafValues>
            0.15996490940772395 -0.15569643905261737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -0.058507546782493591</internalNodes>
          <leafValues>
            0.36360227963657754 -0.064148041329411612</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -0.00023462064564228058</internalNodes>
          <leafValues>
            0.11204496128977985 -0.18239554362003912</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3355623940795271</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 71 0.10274234414100647</internalNodes>
          <leafValues>
            -0.28462354937054779 0.50308573559875647</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -0.025598883628845215</internalNodes>
          <leafValues>
            0.17840446881694297 -0.47969956432199595</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -0.094492495059967041</internalNodes>
          <leafValues>
            0.41599300501716507 -0.13080473392237768</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 0.016482219099998474</internalNodes>
          <leafValues>
            -0.10404632145047067 0.40240357887747019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -0.0093956775963306427</internalNodes>
          <leafValues>
            0.37101487711992182 -0.12738965229516244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 0.022378280758857727</internalNodes>
          <leafValues>
            -0.37123883115689171 0.12718213242543672</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -0.0058071985840797424</internalNodes>
          <leafValues>
            0.35384570160144285 -0.11979295054664044</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 0.0063106007874011993</internalNodes>
          <leafValues>
            -0.12489832126365574 0.44987541074466947</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 -0.24756425619125366</internalNodes>
          <leafValues>
            -0.62978152647627417 0.061192311535046402</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 0.027186699211597443</internalNodes>
          <leafValues>
            0.067763152687328895 -0.4448792585112718</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 0.041016638278961182</internalNodes>
          <leafValues>
            -0.2099109916982656 0.14448571185559617</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -0.018698379397392273</internalNodes>
          <leafValues>
            0.29208849487287958 -0.1302030462801326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 0.050042212009429932</internalNodes>
          <leafValues>
            -0.091427317284661566 0.35384391558703049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 0.011128459125757217</internalNodes>
          <leafValues>
            -0.11046908251465551 0.34901994189377733</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -0.0098172612488269806</internalNodes>
          <leafValues>
            0.35842346844332473 -0.07621220742603034</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -0.052258536219596863</internalNodes>
          <leafValues>
            0.2806489430810149 -0.094018250131893619</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 0.096805483102798462</internalNodes>
          <leafValues>
            -0.067769515062833907 0.42884731906449514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 0.0078948903828859329</internalNodes>
          <leafValues>
            -0.092902804487545482 0.30000017504679849</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 0.06249748170375824</internalNodes>
          <leafValues>
            -0.055952020469530142 0.48808888246435106</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -0.0001450665295124054</internalNodes>
          <leafValues>
            -0.22793565394531759 0.10951666295549457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 0.040811605751514435</internalNodes>
          <leafValues>
            0.038368064342854905 -0.57616208326154772</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -0.036823194473981857</internalNodes>
          <leafValues>
            -0.62398696634588002 0.031185381354875686</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -0.00041851960122585297</internalNodes>
          <leafValues>
            0.17936468491497154 -0.11558175723870692</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -0.01207311637699604</internalNodes>
          <leafValues>
            -0.54001451656243471 0.037071807057947159</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 0.052799701690673828</internalNodes>
          <leafValues>
            0.026414759068176835 -0.64687913465224367</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -0.0039077848196029663</internalNodes>
          <leafValues>
            0.13711070747279569 -0.15158879694627983</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -0.012239862233400345</internalNodes>
          <leafValues>
            0.25923344992899688 -0.077129105805900627</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 0.008679565042257309</internalNodes>
          <leafValues>
            -0.092436993980269597 0.25359162447852784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 0.0025055445730686188</internalNodes>
          <leafValues>
            -0.12124575551115789 0.15453021130578232</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 -0.0012791082262992859</internalNodes>
          <leafValues>
            0.19118343026359239 -0.098130946069199407</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -0.0061357691884040833</internalNodes>
          <leafValues>
            0.27538739024165176 -0.080744280861479639</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 -0.010355766862630844</internalNodes>
          <leafValues>
            -0.41682272402675175 0.046798194260850516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -0.0052661020308732986</internalNodes>
          <leafValues>
            0.24248013712980671 -0.078121937861353602</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 0.084033995866775513</internalNodes>
          <leafValues>
            -0.065768484289586704 0.27067328838502841</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -0.017904847860336304</internalNodes>
          <leafValues>
            -0.27484260035701658 0.067227319538685465</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -0.37011441588401794</internalNodes>
          <leafValues>
            0.39602037307677396 -0.046416751527760335</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -0.17722007632255554</internalNodes>
          <leafValues>
            0.26735281776751824 -0.067986974561403679</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 0.009257778525352478</internalNodes>
          <leafValues>
            -0.097535828859070556 0.27155741984209375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 0.0017393399029970169</internalNodes>
          <leafValues>
            -0.089786772170331611 0.20674521207810106</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 0.0010731033980846405</internalNodes>
          <leafValues>
            -0.19345764698134976 0.089167042331411733</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3447032057458759</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 111 0.16756577789783478</internalNodes>
          <leafValues>
            -0.26772944787656922 0.45885126322216158</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -0.058856882154941559</internalNodes>
          <leafValues>
            0.34776623860077294 -0.16385992259081988</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 0.058852016925811768</internalNodes>
          <leafValues>
            -0.14120018759177971 0.34632528367602577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 0.0022904090583324432</internalNodes>
          <leafValues>
            -0.38852017120361781 0.134169399907343</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 0.023405272513628006</internalNodes>
          <leafValues>
            0.07291884478193747 -0.65361054202974234</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 0.057293429970741272</internalNodes>
          <leafValues>
            -0.30894488696375499 0.13537765625769488</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 0.075740933418273926</internalNodes>
          <leafValues>
            -0.096932170561627701 0.39333548176150029</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 0.083327308297157288</internalNodes>
          <leafValues>
            -0.090146021903624821 0.44474770597900659</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -0.015241924673318863</internalNodes>
          <leafValues>
            0.39096926528777382 -0.078858472330249299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -0.0027708690613508224</internalNodes>
          <leafValues>
            0.30076250756857764 -0.118911881797825</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 0.012256313115358353</internalNodes>
          <leafValues>
            -0.063997749765777337 0.46413633220149858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -0.0062233582139015198</internalNodes>
          <leafValues>
            0.36806307993856269 -0.10211821618433888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -0.015855040401220322</internalNodes>
          <leafValues>
            0.36695537737624712 -0.073842292170326645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 0.0065965354442596436</internalNodes>
          <leafValues>
            0.076364218653800997 -0.36140337992836297</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -0.019367814064025879</internalNodes>
          <leafValues>
            0.31117034251490266 -0.096508894887521346</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -0.015477836132049561</internalNodes>
          <leafValues>
            0.29298198552856697 -0.092614063535396099</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -0.061082474887371063</internalNodes>
          <leafValues>
            -0.57709469374529121 0.047844374657238821</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 0.070101916790008545</internalNodes>
          <leafValues>
            -0.076487846054385369 0.35519968092822329</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 0.02061741054058075</internalNodes>
          <leafValues>
            0.044686857167668778 -0.62477299564624944</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -0.019253998994827271</internalNodes>
          <leafValues>
            -0.53343463389644474 0.039782161852199446</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -0.22486837208271027</internalNodes>
          <leafValues>
            0.3372937036786976 -0.07442958129961294</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -0.0041419714689254761</internalNodes>
          <leafValues>
            -0.23522573555580845 0.11120210180012591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -0.0032446775585412979</internalNodes>
          <leafValues>
            0.24759668701286161 -0.093409176136637032</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 0.11731314659118652</internalNodes>
          <leafValues>
            -0.06132389146018611 0.35156061328599159</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 0.0070346631109714508</internalNodes>
          <leafValues>
            -0.081049131251691081 0.24576044690208101</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -0.00014097429811954498</internalNodes>
          <leafValues>
            0.18482011582052255 -0.10563802575178176</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -0.058412045240402222</internalNodes>
          <leafValues>
            0.11187091382375834 -0.18054952153754988</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 -0.015563072636723518</internalNodes>
          <leafValues>
            -0.40285104311560987 0.051447971738499784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 0.0077965110540390015</internalNodes>
          <leafValues>
            0.051961912327970962 -0.32247071748367118</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 0.0032346472144126892</internalNodes>
          <leafValues>
            -0.098248613149648292 0.17507590589234423</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 0.014584146440029144</internalNodes>
          <leafValues>
            0.047625821275037353 -0.35792429891515926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 0.054242759943008423</internalNodes>
          <leafValues>
            -0.055511754887742536 0.33875844142719624</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 0.02252337709069252</internalNodes>
          <leafValues>
            -0.087001420692301934 0.23204447882886148</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 0.033619537949562073</internalNodes>
          <leafValues>
            -0.092856614797900403 0.2003321990375897</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 0.044087603688240051</internalNodes>
          <leafValues>
            -0.06898946204084111 0.26967435568371878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -0.0033792033791542053</internalNodes>
          <leafValues>
            0.12688833743230771 -0.13814134501602765</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 0.12823562324047089</internalNodes>
          <leafValues>
            0.026472192417058102 -0.61984805154810507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 0.0033283531665802002</internalNodes>
          <leafValues>
            -0.099675800098255801 0.16779203658262679</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -0.068170599639415741</internalNodes>
          <leafValues>
            0.59643538536348462 -0.03023732945781555</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -0.1421722024679184</internalNodes>
          <leafValues>
            -0.70542008491344765 0.02642537160739216</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -0.072634205222129822</internalNodes>
          <leafValues>
            0.24236280529309728 -0.062906776783910531</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 0.020019292831420898</internalNodes>
          <leafValues>
            -0.064134609637455917 0.22019999438502263</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -0.00060149375349283218</internalNodes>
          <leafValues>
            0.19816893351864789 -0.068120096465241434</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 0.54155433177947998</internalNodes>
          <leafValues>
            -0.06619618893142519 0.19835702057875598</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 0.013407889753580093</internalNodes>
          <leafValues>
            -0.048800522159394816 0.27544606738241223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 0.0027583427727222443</internalNodes>
          <leafValues>
            -0.11677273775214958 0.11115006421985767</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -0.0033182660117745399</internalNodes>
          <leafValues>
            -0.28987219110932499 0.044518399960627661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -0.036723114550113678</internalNodes>
          <leafValues>
            -0.26738826111017971 0.049764315016956814</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 -0.008860267698764801</internalNodes>
          <leafValues>
            0.16418266895899167 -0.086016321111084801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 0.06782086193561554</internalNodes>
          <leafValues>
            0.039051866892507954 -0.43834127228954894</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -0.010580405592918396</internalNodes>
          <leafValues>
            0.23791176467400335 -0.056937350417618493</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -0.015969153493642807</internalNodes>
          <leafValues>
            -0.31170397803157529 0.039952531034843211</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -0.051379576325416565</internalNodes>
          <leafValues>
            0.23480214309325931 -0.054209721160485794</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -0.010655410587787628</internalNodes>
          <leafValues>
            0.16142107249950974 -0.071685988977039289</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 0.021571211516857147</internalNodes>
          <leafValues>
            -0.055305651583970904 0.24618554390900649</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3820882025234402</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 166 -0.082653813064098358</internalNodes>
          <leafValues>
            0.42739275017499917 -0.30746490815823235</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 0.121376633644104</internalNodes>
          <leafValues>
            -0.11156972814627052 0.49617847075311555</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 0.055541068315505981</internalNodes>
          <leafValues>
            -0.34835368882158652 0.15165994330445956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 -0.034768477082252502</internalNodes>
          <leafValues>
            0.29893467638064042 -0.14459617526056179</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 0.010466158390045166</internalNodes>
          <leafValues>
            -0.11858587629853383 0.35453813439598098</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 0.016836628317832947</internalNodes>
          <leafValues>
            -0.33745542797027211 0.10300292122297688</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -0.014722499996423721</internalNodes>
          <leafValues>
            0.37731598857829129 -0.093993491000911686</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 0.0095259249210357666</internalNodes>
          <leafValues>
            -0.11543039993483574 0.29275835563181368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -0.0097974948585033417</internalNodes>
          <leafValues>
            0.28503029164294558 -0.09180886248338016</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 0.086338162422180176</internalNodes>
          <leafValues>
            -0.10266710350028795 0.28284136332770948</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 0.056133031845092773</internalNodes>
          <leafValues>
            -0.072101633807274176 0.35779818472312769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -0.023965112864971161</internalNodes>
          <leafValues>
            0.17761844047129516 -0.16790595856925117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 -0.012810077518224716</internalNodes>
          <leafValues>
            -0.57427967552259618 0.046665785699013237</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -0.0081244558095932007</internalNodes>
          <leafValues>
            0.49533313984232485 -0.058969291322165503</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 0.0087240859866142273</internalNodes>
          <leafValues>
            0.063235522824656401 -0.4623105441119475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 0.0095409117639064789</internalNodes>
          <leafValues>
            -0.071962555117909735 0.38414463145531985</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 0.0071824491024017334</internalNodes>
          <leafValues>
            0.060541970389926154 -0.41938864799436149</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -0.033740967512130737</internalNodes>
          <leafValues>
            0.088842725448739113 -0.23553877933463149</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -0.12697102129459381</internalNodes>
          <leafValues>
            -0.44245173406731914 0.058379152098995288</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -0.0090590342879295349</internalNodes>
          <leafValues>
            0.25846976031817737 -0.077619696735797647</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 -0.0053672101348638535</internalNodes>
          <leafValues>
            0.28044572250491256 -0.06951135797721561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 0.0060781035572290421</internalNodes>
          <leafValues>
            -0.073064806796590387 0.33598178432795661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -0.45405423641204834</internalNodes>
          <leafValues>
            0.37265856670267783 -0.052476257193672445</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 0.048658072948455811</internalNodes>
          <leafValues>
            -0.12364959199392531 0.15025307005282409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 0.0043585561215877533</internalNodes>
          <leafValues>
            0.047002528665191771 -0.37889637566111994</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -0.040274016559123993</internalNodes>
          <leafValues>
            -0.50223014324259174 0.033015161424522717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 0.086496695876121521</internalNodes>
          <leafValues>
            -0.062259034596680425 0.28477019779224633</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -0.0025019953027367592</internalNodes>
          <leafValues>
            -0.39573188089686573 0.042802701273273777</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -0.075392112135887146</internalNodes>
          <leafValues>
            0.27429255530229546 -0.062490157817836629</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 0.017562821507453918</internalNodes>
          <leafValues>
            -0.043579417653752596 0.3744150975932416</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 0.0089278817176818848</internalNodes>
          <leafValues>
            -0.069599856563943574 0.24288025970382301</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 0.0019463859498500824</internalNodes>
          <leafValues>
            -0.1105521910127119 0.16118542230966248</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 0.041087374091148376</internalNodes>
          <leafValues>
            -0.25951275928413992 0.070406882850553479</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -0.31391435861587524</internalNodes>
          <leafValues>
            -0.72412258966676923 0.018367784289347919</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -0.0098863039165735245</internalNodes>
          <leafValues>
            -0.42172545091528713 0.029804010971511023</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 0.0057882592082023621</internalNodes>
          <leafValues>
            -0.086803640278493813 0.16129877168628112</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -0.019082430750131607</internalNodes>
          <leafValues>
            -0.31017421274345475 0.046529021220820907</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 0.0001420043408870697</internalNodes>
          <leafValues>
            -0.10599654190547129 0.14118178670803871</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 0.0016685351729393005</internalNodes>
          <leafValues>
            0.038454134604936518 -0.35737882394413439</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 0.011138498783111572</internalNodes>
          <leafValues>
            -0.0540421632664825 0.26847853880288669</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 0.099958762526512146</internalNodes>
          <leafValues>
            -0.065858840429559209 0.24223609053074155</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 0.050190180540084839</internalNodes>
          <leafValues>
            0.034191935967508372 -0.41477576283343398</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 0.025244763121008873</internalNodes>
          <leafValues>
            0.0334067411913311 -0.37039573244547469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 0.010228313505649567</internalNodes>
          <leafValues>
            0.018947374502349675 -0.63413329498764981</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -0.0074809975922107697</internalNodes>
          <leafValues>
            0.16526306845126654 -0.076685491469504555</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 0.0072264745831489563</internalNodes>
          <leafValues>
            0.05286620514640835 -0.2817627544913866</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -0.23796086013317108</internalNodes>
          <leafValues>
            -0.4291568072005611 0.027942088700506858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 0.19805040955543518</internalNodes>
          <leafValues>
            0.021020098501929367 -0.55288010826060141</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 0.013479232788085938</internalNodes>
          <leafValues>
            -0.066075647679410002 0.17969363600335017</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -0.006237715482711792</internalNodes>
          <leafValues>
            0.1627111493621842 -0.088464192403744077</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 0.01447681337594986</internalNodes>
          <leafValues>
            -0.067675497932022571 0.18974663140909614</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -0.0021684784442186356</internalNodes>
          <leafValues>
            0.15951920337275566 -0.074713814647813626</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -0.0053953379392623901</internalNodes>
          <leafValues>
            0.10701255100645767 -0.10763521497270551</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 0.035491891205310822</internalNodes>
          <leafValues>
            -0.03833202072259298 0.29374938095813119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -0.00047082453966140747</internalNodes>
          <leafValues>
            0.1222760522713459 -0.093094469957083606</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 0.0068087279796600342</internalNodes>
          <leafValues>
            0.047296197676177834 -0.23805610938612179</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 0.20021414756774902</internalNodes>
          <leafValues>
            0.028381943583121759 -0.37610263199751592</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 0.12065118551254272</internalNodes>
          <leafValues>
            -0.054144383584156366 0.26308543004029228</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -0.010679569095373154</internalNodes>
          <leafValues>
            0.17679083996547371 -0.061373150378007849</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -0.0080362176522612572</internalNodes>
          <leafValues>
            -0.48734593125293196 0.023046184272414689</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -0.0073120221495628357</internalNodes>
          <leafValues>
            0.18570977834692248 -0.061576505018443049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 0.0049185901880264282</internalNodes>
          <leafValues>
            -0.072942403996672733 0.1446161100794271</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -0.33676642179489136</internalNodes>
          <leafValues>
            0.35162509890289667 -0.029337263840278384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -0.0026072114706039429</internalNodes>
          <leafValues>
            -0.10760675785702467 0.10185356508935658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -0.004843907430768013</internalNodes>
          <leafValues>
            -0.24092562461229222 0.046152151231248953</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 0.018504980951547623</internalNodes>
          <leafValues>
            0.022022887003625379 -0.4392649855101769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -0.35231047868728638</internalNodes>
          <leafValues>
            0.36969056946399165 -0.029101769558750878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 0.0018648412078619003</internalNodes>
          <leafValues>
            -0.059088595621786227 0.16593756920004751</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 0.0077775903046131134</internalNodes>
          <leafValues>
            -0.079179948044649978 0.13354443216100428</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -0.015623468905687332</internalNodes>
          <leafValues>
            0.21626065720650917 -0.046431943583276958</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3678840284350833</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 236 -0.078289762139320374</internalNodes>
          <leafValues>
            0.36978981700249536 -0.27491929056146414</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -0.084206610918045044</internalNodes>
          <leafValues>
            0.32314623186438673 -0.17478346645317824</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 0.078542180359363556</internalNodes>
          <leafValues>
            -0.22955950713700493 0.19730847067296853</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 0.036109328269958496</internalNodes>
          <leafValues>
            -0.12251609109229562 0.27282927513407207</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 0.010473668575286865</internalNodes>
          <leafValues>
            -0.34942756719199658 0.089724739456649535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 0.068015128374099731</internalNodes>
          <leafValues>
            -0.10613184441699425 0.31160860649576966</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 0.063398674130439758</internalNodes>
          <leafValues>
            -0.062699264433135268 0.48992446658025424</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 0.0035439282655715942</internalNodes>
          <leafValues>
            -0.10953160322718616 0.24179575644872703</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -0.008589915931224823</internalNodes>
          <leafValues>
            0.25414717796012037 -0.10985283957888015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 0.043429732322692871</internalNodes>
          <leafValues>
            0.043931677189518445 -0.59166844415877728</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -0.034184426069259644</internalNodes>
          <leafValues>
            -0.28575505906515014 0.083195958474593795</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 0.017670542001724243</internalNodes>
          <leafValues>
            -0.062975077523884274 0.3564620787805205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -0.01295819878578186</internalNodes>
          <leafValues>
            0.088287782226084854 -0.30481261872669951</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -0.0043444391340017319</internalNodes>
          <leafValues>
            0.35973458211475173 -0.066463060883797345</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 0.044285878539085388</internalNodes>
          <leafValues>
            -0.068004183593847148 0.38536157726311743</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 0.016657114028930664</internalNodes>
          <leafValues>
            0.049726514742619438 -0.4487713141867633</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -0.022780708968639374</internalNodes>
          <leafValues>
            -0.32832901511276452 0.058957707939317754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 -0.0030545108020305634</internalNodes>
          <leafValues>
            0.11559051265224311 -0.16162959927590523</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 0.15393796563148499</internalNodes>
          <leafValues>
            -0.041679543501949051 0.44646511705362535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 0.023451246321201324</internalNodes>
          <leafValues>
            -0.057264394211297386 0.30517318620790107</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -0.050860702991485596</internalNodes>
          <leafValues>
            0.25699055660565701 -0.082264288593304452</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 0.014377344399690628</internalNodes>
          <leafValues>
            -0.073486840237377893 0.29214287115643561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 0.0012006685137748718</internalNodes>
          <leafValues>
            -0.13062020269007688 0.12865606147550501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 0.066412955522537231</internalNodes>
          <leafValues>
            0.045472932519103858 -0.43924795038823478</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -0.072843059897422791</internalNodes>
          <leafValues>
            0.10586693284188431 -0.16161766303939928</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 0.015948459506034851</internalNodes>
          <leafValues>
            -0.069994726705489715 0.27476851748532544</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -0.0068409796804189682</internalNodes>
          <leafValues>
            0.29502743136770643 -0.051651984175879295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -0.0014268159866333008</internalNodes>
          <leafValues>
            0.18788914972808926 -0.098958074380305891</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -0.00018709525465965271</internalNodes>
          <leafValues>
            0.093313019030044062 -0.20317656558468322</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -0.093004658818244934</internalNodes>
          <leafValues>
            -0.44489958741781233 0.036713460118554191</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 0.013104233890771866</internalNodes>
          <leafValues>
            0.031828186599028988 -0.52125682454442057</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 0.0048804488033056259</internalNodes>
          <leafValues>
            0.029646039519168256 -0.51185256474366247</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -0.015479627996683121</internalNodes>
          <leafValues>
            -0.46624276192490571 0.031972716442573164</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 0.0042687952518463135</internalNodes>
          <leafValues>
            0.041569472402115462 -0.3668643547952658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 0.0094970688223838806</internalNodes>
          <leafValues>
            0.043417248114354129 -0.32923947381021645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -0.0078470427542924881</internalNodes>
          <leafValues>
            -0.52798658319169167 0.02611127780715522</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 0.15648682415485382</internalNodes>
          <leafValues>
            -0.02504728788275119 0.60543491690386975</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 0.0058010965585708618</internalNodes>
          <leafValues>
            -0.059344067850692094 0.25511793621486034</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -0.0048987884074449539</internalNodes>
          <leafValues>
            0.22626844437709126 -0.062322009448681832</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 0.43435603380203247</internalNodes>
          <leafValues>
            -0.039242239416325923 0.37154294673850669</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 0.007979266345500946</internalNodes>
          <leafValues>
            -0.086073697394327339 0.16245254370693821</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -0.093629971146583557</internalNodes>
          <leafValues>
            -0.37922391097580915 0.03448956083564518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 0.054634809494018555</internalNodes>
          <leafValues>
            0.028916399529395929 -0.42483102594505184</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 0.0056518875062465668</internalNodes>
          <leafValues>
            -0.075040517316408595 0.16356912408338214</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 0.0053906403481960297</internalNodes>
          <leafValues>
            -0.086471929265232478 0.13157857780810783</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 0.006070360541343689</internalNodes>
          <leafValues>
            -0.082043153893733844 0.224695589268183</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -0.014857130125164986</internalNodes>
          <leafValues>
            -0.56923532663715559 0.022118184169899361</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 0.012393701821565628</internalNodes>
          <leafValues>
            -0.051175528996983626 0.23897801374453553</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -0.004861956462264061</internalNodes>
          <leafValues>
            -0.30995561624212042 0.038055606804215561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -0.34923991560935974</internalNodes>
          <leafValues>
            0.36946065701499919 -0.03325903136595821</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 0.0022245869040489197</internalNodes>
          <leafValues>
            -0.1678212402615063 0.072953409814888834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 0.11827123165130615</internalNodes>
          <leafValues>
            0.031442364787067932 -0.35770830141019344</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 0.010745834559202194</internalNodes>
          <leafValues>
            -0.061355497502262039 0.19039138892794574</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -0.45991668105125427</internalNodes>
          <leafValues>
            0.30298359427261362 -0.034911828269996552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 0.10603341460227966</internalNodes>
          <leafValues>
            -0.038397036801468221 0.27793862120978607</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -0.007667273748666048</internalNodes>
          <leafValues>
            -0.70151758772010342 0.016223298286961001</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 0.030474837869405746</internalNodes>
          <leafValues>
            0.023748485203803061 -0.41088542794066241</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 0.0017823968082666397</internalNodes>
          <leafValues>
            -0.065716475129915908 0.1561544541546469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -0.026962496340274811</internalNodes>
          <leafValues>
            0.18814406183685031 -0.072974498701201637</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -0.23311862349510193</internalNodes>
          <leafValues>
            0.4004398806161979 -0.025763282958762936</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 0.1054578423500061</internalNodes>
          <leafValues>
            -0.055918141899001003 0.19460233926769596</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -0.067609101533889771</internalNodes>
          <leafValues>
            0.10027274067673328 -0.11825643428999155</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -0.0053665041923522949</internalNodes>
          <leafValues>
            0.15020322604947772 -0.070042949071810481</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 0.01048114150762558</internalNodes>
          <leafValues>
            -0.080553203271469309 0.13088567133914483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -0.0094488002359867096</internalNodes>
          <leafValues>
            0.18404852935443117 -0.058933231116609912</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 0.011984176933765411</internalNodes>
          <leafValues>
            -0.089516796149716041 0.11527651657691923</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 0.024843938648700714</internalNodes>
          <leafValues>
            -0.081456180494164684 0.14099837946318605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 0.017088547348976135</internalNodes>
          <leafValues>
            -0.050777959463525889 0.20486796050179956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -0.0047096330672502518</internalNodes>
          <leafValues>
            0.20110818730569829 -0.054360271254605012</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 0.0051269512623548508</internalNodes>
          <leafValues>
            0.035661450838632924 -0.27934975409550522</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -0.038841363042593002</internalNodes>
          <leafValues>
            -0.55099754600912132 0.017732723162893878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 0.00073777418583631516</internalNodes>
          <leafValues>
            -0.062769565050303178 0.15803883286763776</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 0.053382843732833862</internalNodes>
          <leafValues>
            0.033204780491023177 -0.33588601164538295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 0.0014923103153705597</internalNodes>
          <leafValues>
            -0.082344600616151897 0.12133738053326121</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -0.046130046248435974</internalNodes>
          <leafValues>
            0.18951621618526499 -0.04920054174965649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 0.17873215675354004</internalNodes>
          <leafValues>
            0.017696939225285854 -0.56526331735218749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -0.014367271214723587</internalNodes>
          <leafValues>
            -0.3061454950053431 0.028729518182941408</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -0.021595954895019531</internalNodes>
          <leafValues>
            0.29627670163419773 -0.030945078692757776</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 0.00093784648925065994</internalNodes>
          <leafValues>
            -0.053927261899519213 0.15085130094158902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -0.0086110681295394897</internalNodes>
          <leafValues>
            -0.12906244621634766 0.066780933254487668</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -0.17303308844566345</internalNodes>
          <leafValues>
            0.53972864604391191 -0.018242096250505466</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 0.047438144683837891</internalNodes>
          <leafValues>
            -0.037340810333453163 0.23468884697002501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 0.0054766759276390076</internalNodes>
          <leafValues>
            -0.10246266100936549 0.087441988826491332</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 0.19710905849933624</internalNodes>
          <leafValues>
            0.012207530184874636 -0.62471885324654541</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -0.27213433384895325</internalNodes>
          <leafValues>
            0.36015367425881389 -0.022776116945529803</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -0.026561491191387177</internalNodes>
          <leafValues>
            -0.32496749641077766 0.026954652989702406</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 0.058585278689861298</internalNodes>
          <leafValues>
            0.015880788116203533 -0.48084005452768314</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -0.28301984071731567</internalNodes>
          <leafValues>
            -0.52266042006417723 0.013595159591224631</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 0.0023403353989124298</internalNodes>
          <leafValues>
            -0.062361231105990185 0.13096435161039319</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 -0.019712077453732491</internalNodes>
          <leafValues>
            -0.41356371100382744 0.019838882630681946</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3838676086967312</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 326 0.098818197846412659</internalNodes>
          <leafValues>
            -0.23757602514525789 0.43251294319039024</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 0.0081822536885738373</internalNodes>
          <leafValues>
            -0.21277516736887633 0.25548043921113583</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 0.0910930335521698</internalNodes>
          <leafValues>
            -0.2392123953252267 0.1657687049281025</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -0.0089018568396568298</internalNodes>
          <leafValues>
            -0.34188943386446585 0.081771536976814801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 0.092192947864532471</internalNodes>
          <leafValues>
            0.064714793460983938 -0.39728965700233049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 0.072684958577156067</internalNodes>
          <leafValues>
            -0.074302291867053782 0.31839265248933379</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 0.008691396564245224</internalNodes>
          <leafValues>
            -0.085250437133707654 0.26662221096213939</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 0.013023484498262405</internalNodes>
          <leafValues>
            -0.078020028943153616 0.27114767429718151</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -0.11964446306228638</internalNodes>
          <leafValues>
            0.3144991433392228 -0.077217349790048642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 0.014980178326368332</internalNodes>
          <leafValues>
            0.045119667653231402 -0.51021971261026366</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -0.005048840306699276</internalNodes>
          <leafValues>
            0.35700722742481578 -0.058570757372777511</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 0.0063137020915746689</internalNodes>
          <leafValues>
            0.056235096266223569 -0.37011646707515067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 0.0091099552810192108</internalNodes>
          <leafValues>
            0.03439588749879955 -0.51276845176582297</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 0.01100381463766098</internalNodes>
          <leafValues>
            -0.2513354398682357 0.073949030681966024</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 0.029980957508087158</internalNodes>
          <leafValues>
            0.066102657532633988 -0.28203947338580315</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -0.086128845810890198</internalNodes>
          <leafValues>
            0.28076632673372837 -0.075961223678592329</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -0.0057749524712562561</internalNodes>
          <leafValues>
            0.21015986984133481 -0.089067011343149857</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 0.025796592235565186</internalNodes>
          <leafValues>
            -0.25495612771317749 0.06871495426682217</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 0.0070198066532611847</internalNodes>
          <leafValues>
            -0.082622288076120196 0.25533678808714338</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -0.008391212671995163</internalNodes>
          <leafValues>
            0.27113773042996531 -0.064840426319770106</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 0.10752073675394058</internalNodes>
          <leafValues>
            -0.039573475996099408 0.41513073803207073</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 0.0051245838403701782</internalNodes>
          <leafValues>
            -0.089173858348344417 0.17504633104029532</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -0.0035583870485424995</internalNodes>
          <leafValues>
            -0.55618294311989824 0.028806222968020781</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -0.27736833691596985</internalNodes>
          <leafValues>
            0.32917314857918262 -0.049473933280243465</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -0.026943221688270569</internalNodes>
          <leafValues>
            -0.38906235944191875 0.039636939257327218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -0.034226536750793457</internalNodes>
          <leafValues>
            -0.49996428873085264 0.02691058801148672</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 0.0071737468242645264</internalNodes>
          <leafValues>
            0.037271087510104467 -0.36786467744061219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -0.0083239525556564331</internalNodes>
          <leafValues>
            0.18194334533043982 -0.076893127477563508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 0.042517319321632385</internalNodes>
          <leafValues>
            -0.079663324033361807 0.21204894453465187</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -0.0037354975938796997</internalNodes>
          <leafValues>
            0.12901274061478557 -0.12518196353003896</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -0.033116932958364487</internalNodes>
          <leafValues>
            -0.47883647515264388 0.029017581452227652</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 0.013122595846652985</internalNodes>
          <leafValues>
            -0.049405334061269034 0.2693859885443064</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -0.0081732235848903656</internalNodes>
          <leafValues>
            0.21496109499713742 -0.076484462964381661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 0.17023217678070068</internalNodes>
          <leafValues>
            0.030687009809273903 -0.42710484688981759</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 0.2425638735294342</internalNodes>
          <leafValues>
            -0.025935681763548563 0.47837355345331622</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -0.0027531664818525314</internalNodes>
          <leafValues>
            -0.22282932713640688 0.051221610888798244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -0.19271934032440186</internalNodes>
          <leafValues>
            -0.46653367944240476 0.024700765931639692</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 0.038451902568340302</internalNodes>
          <leafValues>
            0.02177374591741349 -0.4837725017486611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 -0.051473237574100494</internalNodes>
          <leafValues>
            0.15249994765611483 -0.073014857956281279</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 0.010798951610922813</internalNodes>
          <leafValues>
            0.032356929067294607 -0.37018627470777843</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 0.10553038120269775</internalNodes>
          <leafValues>
            0.016414249427215269 -0.5656939380134911</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -0.040336187928915024</internalNodes>
          <leafValues>
            -0.36724264592915601 0.025174253873273402</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 0.078651994466781616</internalNodes>
          <leafValues>
            0.021750523931876979 -0.47058116771762498</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 0.0016081370413303375</internalNodes>
          <leafValues>
            -0.073332671167876631 0.1611287746220556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -0.0012213699519634247</internalNodes>
          <leafValues>
            0.17237759077682008 -0.097458969933792244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 -0.31752744317054749</internalNodes>
          <leafValues>
            0.4882359342648866 -0.020413556162494774</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -0.0132150799036026</internalNodes>
          <leafValues>
            0.15105333507027502 -0.065051031461561964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 -0.0089517757296562195</internalNodes>
          <leafValues>
            0.19701117210800875 -0.054799736729639302</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 0.0020294561982154846</internalNodes>
          <leafValues>
            -0.15732060544029741 0.065663756779559018</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 0.010007148608565331</internalNodes>
          <leafValues>
            0.022706455500302231 -0.46092273397614186</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -0.14174963533878326</internalNodes>
          <leafValues>
            0.36019196389448876 -0.029977749725742891</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 0.00727882981300354</internalNodes>
          <leafValues>
            0.040749424030499401 -0.28292645530745081</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -0.27283236384391785</internalNodes>
          <leafValues>
            -0.3984336053292738 0.026384370497485078</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -0.039271198213100433</internalNodes>
          <leafValues>
            0.18203216370275782 -0.057351206243781497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 0.0014849603176116943</internalNodes>
          <leafValues>
            0.083525608055638148 -0.12429514319026705</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -0.40355867147445679</internalNodes>
          <leafValues>
            0.3304098821266408 -0.029742252722173377</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 0.001973356120288372</internalNodes>
          <leafValues>
            0.069035837363359401 -0.15477955488839923</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 0.018998712301254272</internalNodes>
          <leafValues>
            0.023121627411646029 -0.41039372709179328</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 0.3885287344455719</internalNodes>
          <leafValues>
            -0.031636183089002227 0.33111102118557939</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -0.002740129828453064</internalNodes>
          <leafValues>
            0.15637737626334103 -0.060708496035102935</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 0.00038564670830965042</internalNodes>
          <leafValues>
            -0.079238981117877097 0.11997203684233949</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -0.11392335593700409</internalNodes>
          <leafValues>
            0.24686710763624245 -0.038333815293484813</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 0.028321206569671631</internalNodes>
          <leafValues>
            0.044514344459688479 -0.23081779140059769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 0.0032970085740089417</internalNodes>
          <leafValues>
            0.020886437952029144 -0.44962633342083996</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 0.00084273703396320343</internalNodes>
          <leafValues>
            -0.071194142365995874 0.12871019193950045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 0.050622809678316116</internalNodes>
          <leafValues>
            0.014704648419907899 -0.59435499636545108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 0.002841385081410408</internalNodes>
          <leafValues>
            -0.055965198295305142 0.15745065668119393</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 -0.0089909657835960388</internalNodes>
          <leafValues>
            0.21315118937026478 -0.042165520289802715</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 0.018618624657392502</internalNodes>
          <leafValues>
            0.015510566929624044 -0.55275117821888919</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -0.49344617128372192</internalNodes>
          <leafValues>
            0.40627654663392837 -0.02643459838954396</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 0.0757933109998703</internalNodes>
          <leafValues>
            0.011611754396880301 -0.78683585756473984</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -0.011275170370936394</internalNodes>
          <leafValues>
            -0.3475427295031987 0.020908836342364137</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -0.012809872627258301</internalNodes>
          <leafValues>
            -0.19451615982727996 0.040690895177333965</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 0.040259279310703278</internalNodes>
          <leafValues>
            -0.066892127864645115 0.13189954108442964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 -0.062446821480989456</internalNodes>
          <leafValues>
            -0.66106080370287168 0.013327589867532606</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 -0.06792151927947998</internalNodes>
          <leafValues>
            -0.48484639117757378 0.014755553307757699</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 0.23718875646591187</internalNodes>
          <leafValues>
            0.017309296384672292 -0.44146185234527535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 0.010983526706695557</internalNodes>
          <leafValues>
            -0.026839613438035842 0.30765421102462109</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 0.0050171893090009689</internalNodes>
          <leafValues>
            0.02619145604860719 -0.335119372879358</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 0.0035042800009250641</internalNodes>
          <leafValues>
            -0.072100164578617815 0.10776293211825883</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 0.012234285473823547</internalNodes>
          <leafValues>
            0.037739278601644805 -0.21403732073699888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 0.10151663422584534</internalNodes>
          <leafValues>
            -0.045889261345179906 0.17098968825327984</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -0.038242846727371216</internalNodes>
          <leafValues>
            -0.10095509538846426 0.080558353018935713</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 0.0084398910403251648</internalNodes>
          <leafValues>
            -0.076885918925641158 0.11611324731861926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 0.0044240765273571014</internalNodes>
          <leafValues>
            0.022892811852054093 -0.33275998366721238</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -0.0091134244576096535</internalNodes>
          <leafValues>
            -0.34041120987823992 0.022075233298885302</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 0.025338098406791687</internalNodes>
          <leafValues>
            0.032006838893715937 -0.22801509768250838</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -0.01544836163520813</internalNodes>
          <leafValues>
            0.14496650819032617 -0.059196618993291962</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 0.018615908920764923</internalNodes>
          <leafValues>
            -0.063980377487539458 0.1494771143967126</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 -0.011822640895843506</internalNodes>
          <leafValues>
            -0.11224420351501353 0.083480418308152615</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -0.0037746541202068329</internalNodes>
          <leafValues>
            0.1340716636311462 -0.060443350062293295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 0.0058536529541015625</internalNodes>
          <leafValues>
            -0.063610506849028817 0.12803465221055274</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 0.012679018080234528</internalNodes>
          <leafValues>
            -0.041825848374357315 0.19031113234207095</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 0.16092261672019958</internalNodes>
          <leafValues>
            -0.03073465230015892 0.27007804703632693</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 0.002367846667766571</internalNodes>
          <leafValues>
            -0.11365977729225153 0.07199426532304469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 9.7477808594703674e-05</internalNodes>
          <leafValues>
            0.054821703092621785 -0.1589359032900482</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 -0.014677107334136963</internalNodes>
          <leafValues>
            0.21599949013782416 -0.036619814501019657</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -0.029003888368606567</internalNodes>
          <leafValues>
            0.11010199390541114 -0.072497845205536732</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 0.024756200611591339</internalNodes>
          <leafValues>
            -0.041655686756487828 0.20054544145279662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -0.0017374604940414429</internalNodes>
          <leafValues>
            0.12283973411170014 -0.072115059734564127</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 0.053853690624237061</internalNodes>
          <leafValues>
            0.013921858666068543 -0.53055171552927338</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -0.0067387893795967102</internalNodes>
          <leafValues>
            0.15433497402800742 -0.050734308807059807</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -0.14403931796550751</internalNodes>
          <leafValues>
            0.33741058307047389 -0.021939085633239409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -0.0097828879952430725</internalNodes>
          <leafValues>
            0.11380055484470378 -0.07218285904943661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 0.042402274906635284</internalNodes>
          <leafValues>
            -0.028638128948657374 0.26975091715732818</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 0.00067324191331863403</internalNodes>
          <leafValues>
            -0.087736108787410755 0.088616963289443518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 0.040460474789142609</internalNodes>
          <leafValues>
            -0.071926312767288308 0.092229445740130811</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 -0.059694498777389526</internalNodes>
          <leafValues>
            0.15200232816059672 -0.047419693330578667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 0.00023078545928001404</internalNodes>
          <leafValues>
            -0.083464917766100988 0.077359701977675582</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 -0.019987739622592926</internalNodes>
          <leafValues>
            0.13970731611405965 -0.046892586301311934</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.421078043956937</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 436 0.16995030641555786</internalNodes>
          <leafValues>
            -0.23224949103356082 0.42497750437419518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 0.044623896479606628</internalNodes>
          <leafValues>
            -0.15113615210897316 0.29231174804748999</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 0.058374881744384766</internalNodes>
          <leafValues>
            -0.12342827119271881 0.25934222017131103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 0.055947110056877136</internalNodes>
          <leafValues>
            -0.35147486603565409 0.10542053040360834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 -0.013846095651388168</internalNodes>
          <leafValues>
            0.34755685168880862 -0.084518991875902019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 -0.23633319139480591</internalNodes>
          <leafValues>
            0.45721074411339119 -0.069509603323956295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 -0.014302283525466919</internalNodes>
          <leafValues>
            0.11493353692063867 -0.22839632935272075</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 0.013825181871652603</internalNodes>
          <leafValues>
            -0.06281726898580238 0.38432449009092523</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 -0.015043077990412712</internalNodes>
          <leafValues>
            0.43463503757034716 -0.0657456238007431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -0.0097582526504993439</internalNodes>
          <leafValues>
            0.25507215062574745 -0.090130382014087268</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -0.0079126413911581039</internalNodes>
          <leafValues>
            -0.43266520485418208 0.05286933229813133</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -0.038301467895507812</internalNodes>
          <leafValues>
            0.15545735687814669 -0.1583290138444069</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -0.00027840211987495422</internalNodes>
          <leafValues>
            -0.17512510017642544 0.12600585990369922</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 0.018230557441711426</internalNodes>
          <leafValues>
            -0.06595739868053907 0.31929345878621368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 0.0076536163687705994</internalNodes>
          <leafValues>
            -0.26943167463924811 0.088183306679279413</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 -0.012706965208053589</internalNodes>
          <leafValues>
            0.1990796371056921 -0.091620443723615261</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -0.10740081965923309</internalNodes>
          <leafValues>
            -0.55638380715073021 0.033487791590456457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 0.0060330703854560852</internalNodes>
          <leafValues>
            -0.054569893517089713 0.31776886911179231</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -0.0065164826810359955</internalNodes>
          <leafValues>
            0.26750939015488562 -0.070533859834294471</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 0.051283150911331177</internalNodes>
          <leafValues>
            -0.060019506594028105 0.28157359866105058</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -0.030558973550796509</internalNodes>
          <leafValues>
            0.12076454388885413 -0.14664047757354409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 0.0083253644406795502</internalNodes>
          <leafValues>
            0.034440731182827422 -0.4794978638121451</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 0.013640843331813812</internalNodes>
          <leafValues>
            -0.086008770643753146 0.20499610912435451</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 0.0047690980136394501</internalNodes>
          <leafValues>
            -0.088527088937599308 0.17443050817832834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 0.0044779852032661438</internalNodes>
          <leafValues>
            -0.064873227712086159 0.22112419946367451</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 -0.016542643308639526</internalNodes>
          <leafValues>
            0.054187836369642119 -0.26380439257348604</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -0.045125566422939301</internalNodes>
          <leafValues>
            -0.50095081571201627 0.025346002743159724</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 -0.10165892541408539</internalNodes>
          <leafValues>
            0.18718379213652445 -0.072758251771681617</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 0.012125222012400627</internalNodes>
          <leafValues>
            0.044077161272995651 -0.28089467955655084</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 0.022384878247976303</internalNodes>
          <leafValues>
            0.027210750754746469 -0.43713669525932214</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 0.06319129467010498</internalNodes>
          <leafValues>
            -0.069291356823313055 0.19248622049821973</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -0.0017013493925333023</internalNodes>
          <leafValues>
            0.1598712927152223 -0.069616682211549152</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 -0.0025717057287693024</internalNodes>
          <leafValues>
            -0.19807369947634379 0.056385013108473561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 -0.012779887765645981</internalNodes>
          <leafValues>
            -0.43189550497110651 0.024088267623871239</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 0.12841507792472839</internalNodes>
          <leafValues>
            -0.030517577546859995 0.35802127170769765</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -0.14082726836204529</internalNodes>
          <leafValues>
            -0.54829724956331294 0.022432721372797029</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 0.0081125348806381226</internalNodes>
          <leafValues>
            0.036908356211447731 -0.29764230839792449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 0.15372677147388458</internalNodes>
          <leafValues>
            -0.031164270353358791 0.34551078702595406</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 0.018363825976848602</internalNodes>
          <leafValues>
            -0.050203076662575896 0.21756332405016404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -0.00088218972086906433</internalNodes>
          <leafValues>
            0.12678585140347653 -0.080895278694059339</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -0.00049011595547199249</internalNodes>
          <leafValues>
            -0.14243254976481137 0.073500661840536455</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 0.042346350848674774</internalNodes>
          <leafValues>
            0.021474395166983865 -0.45647031960972972</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -0.0022397860884666443</internalNodes>
          <leafValues>
            0.074985735448134666 -0.12875853401646975</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 0.020600989460945129</internalNodes>
          <leafValues>
            -0.071093577952032846 0.16588827001984854</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 0.00033290311694145203</internalNodes>
          <leafValues>
            0.076604405908725137 -0.1493190770025033</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 -0.0033293664455413818</internalNodes>
          <leafValues>
            0.125770776849712 -0.081514025477417304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -0.0023878999054431915</internalNodes>
          <leafValues>
            0.16130439570601246 -0.063145348934468479</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 0.014342267066240311</internalNodes>
          <leafValues>
            0.016042943813054888 -0.63480246977359733</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 0.0026612831279635429</internalNodes>
          <leafValues>
            0.025892790013768947 -0.34290461653906829</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -0.0093973651528358459</internalNodes>
          <leafValues>
            0.2097291607160125 -0.047015135001214785</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 0.0089196823537349701</internalNodes>
          <leafValues>
            0.035374097280793028 -0.2773730272853035</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -0.0053772684186697006</internalNodes>
          <leafValues>
            0.18137359393836944 -0.053343149223434465</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -0.023493371903896332</internalNodes>
          <leafValues>
            -0.2596327196054144 0.050629084439965596</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -0.0049967728555202484</internalNodes>
          <leafValues>
            0.17948251253938277 -0.053459190812213703</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 0.023730669170618057</internalNodes>
          <leafValues>
            0.016383769614812794 -0.58604119384301856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 0.12147026509046555</internalNodes>
          <leafValues>
            -0.018697608958144818 0.53709351558883645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 0.057640977203845978</internalNodes>
          <leafValues>
            -0.035421526605399538 0.2712281656660176</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -0.0073269717395305634</internalNodes>
          <leafValues>
            0.24146907384983626 -0.035732948187890343</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 0.0022498462349176407</internalNodes>
          <leafValues>
            -0.076066134177544167 0.14874875325189571</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 0.033312931656837463</internalNodes>
          <leafValues>
            -0.0492270149270886 0.17525235493540514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -0.011477649211883545</internalNodes>
          <leafValues>
            0.21762640494966387 -0.046705843966228067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 0.0032391538843512535</internalNodes>
          <leafValues>
            0.023766848734557727 -0.37707912869460147</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 0.087729960680007935</internalNodes>
          <leafValues>
            -0.061667536635437066 0.14480153023081771</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 0.070847451686859131</internalNodes>
          <leafValues>
            0.049756362251405686 -0.19229724066780987</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 0.0092724934220314026</internalNodes>
          <leafValues>
            0.022555432920833313 -0.39170261496002995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 0.0043894648551940918</internalNodes>
          <leafValues>
            -0.085902564427270109 0.10980339350571701</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -0.029378034174442291</internalNodes>
          <leafValues>
            0.22985966590384976 -0.054257071776576959</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 -0.0059549510478973389</internalNodes>
          <leafValues>
            -0.17585718731975286 0.048420072558039602</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 0.17463314533233643</internalNodes>
          <leafValues>
            0.018183655574544308 -0.42437097839021809</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 0.013243088498711586</internalNodes>
          <leafValues>
            0.020970421078156085 -0.36161927544192052</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -0.20457054674625397</internalNodes>
          <leafValues>
            -0.3317116405201091 0.022249226824278878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 0.0073454175144433975</internalNodes>
          <leafValues>
            0.030898105026281247 -0.22941547486365274</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -0.041794609278440475</internalNodes>
          <leafValues>
            0.21315370679954174 -0.033928506931388824</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 -0.01813894510269165</internalNodes>
          <leafValues>
            -0.16596502251848305 0.052008287820675167</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -0.0020284485071897507</internalNodes>
          <leafValues>
            -0.23402162319928674 0.031684998195624876</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -0.059179831296205521</internalNodes>
          <leafValues>
            -0.77004414849111369 0.0089972346848775676</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 0.011508285999298096</internalNodes>
          <leafValues>
            -0.057841314609347584 0.13467846931681635</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 -0.13756230473518372</internalNodes>
          <leafValues>
            -0.44909300367272864 0.016339735259839831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 0.23684954643249512</internalNodes>
          <leafValues>
            0.013535873338429068 -0.48113683976334476</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 0.00354800745844841</internalNodes>
          <leafValues>
            -0.079196851319082967 0.11427754310815177</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -0.018251668661832809</internalNodes>
          <leafValues>
            -0.48224314963063614 0.014796149044530664</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -0.039429083466529846</internalNodes>
          <leafValues>
            0.12799417136022478 -0.054630524458491828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 0.0028471462428569794</internalNodes>
          <leafValues>
            -0.047468681658433209 0.15404583294645668</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 -0.0020812191069126129</internalNodes>
          <leafValues>
            0.12120219424125243 -0.067117570421219741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 0.0083316415548324585</internalNodes>
          <leafValues>
            0.011989767434431116 -0.59850247861271388</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 0.10704965889453888</internalNodes>
          <leafValues>
            0.015997434099162992 -0.39655256378165021</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 -0.00099137425422668457</internalNodes>
          <leafValues>
            0.033825895282591466 -0.20624837049236175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 0.030851975083351135</internalNodes>
          <leafValues>
            0.022074701516128573 -0.3271648476607581</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -0.027650419622659683</internalNodes>
          <leafValues>
            0.28587620229821359 -0.025562370077591375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 0.16186776757240295</internalNodes>
          <leafValues>
            0.021170723756051169 -0.3760688630109737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 -0.036778859794139862</internalNodes>
          <leafValues>
            0.26789432551738568 -0.027843668182370298</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 -0.29179981350898743</internalNodes>
          <leafValues>
            0.44247770859465824 -0.016020321358228135</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -0.028725091367959976</internalNodes>
          <leafValues>
            0.49130185430110984 -0.013028349273949798</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 0.086937263607978821</internalNodes>
          <leafValues>
            0.028184262773842398 -0.27002175593606043</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 0.0037154033780097961</internalNodes>
          <leafValues>
            -0.065466830894775743 0.10961934231568472</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 -0.34252679347991943</internalNodes>
          <leafValues>
            -0.5985609944625756 0.011592280577663708</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 0.0098220780491828918</internalNodes>
          <leafValues>
            -0.033161631993932239 0.22071737188084814</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 -0.012815257534384727</internalNodes>
          <leafValues>
            -0.4558163870674608 0.015510649498458408</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 0.042945288121700287</internalNodes>
          <leafValues>
            0.024391279396089795 -0.26350393443644338</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 0.061215490102767944</internalNodes>
          <leafValues>
            -0.099742404408698096 0.074112508406502645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 0.017050318419933319</internalNodes>
          <leafValues>
            -0.030463020002988027 0.23056029973435724</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 0.0093996971845626831</internalNodes>
          <leafValues>
            0.023818026578156855 -0.33935630897797364</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 -0.39016318321228027</internalNodes>
          <leafValues>
            0.26113623885202303 -0.026695498632952144</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -0.041485190391540527</internalNodes>
          <leafValues>
            -0.10824677819494655 0.083520437806700112</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 -0.012195654213428497</internalNodes>
          <leafValues>
            0.13081121827102027 -0.054887426608784359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -0.34363281726837158</internalNodes>
          <leafValues>
            0.37426263899262679 -0.019355034991300885</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 0.046571396291255951</internalNodes>
          <leafValues>
            -0.1135193320145082 0.058965866511809108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 0.10511942952871323</internalNodes>
          <leafValues>
            -0.017220576761114891 0.39746293093420398</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 0.0025601722300052643</internalNodes>
          <leafValues>
            0.029324016101818381 -0.22650988371780434</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -0.028442896902561188</internalNodes>
          <leafValues>
            -0.42698992622826115 0.015901843837307778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 0.088773570954799652</internalNodes>
          <leafValues>
            0.012051415451923217 -0.525739997360119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -0.22230850160121918</internalNodes>
          <leafValues>
            0.43280793844062954 -0.017016867629523601</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -0.029166862368583679</internalNodes>
          <leafValues>
            0.1024979410098142 -0.065025951926449638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 0.020753957331180573</internalNodes>
          <leafValues>
            -0.046295412930478466 0.15786987819792744</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 0.12030084431171417</internalNodes>
          <leafValues>
            0.0087935794276243415 -0.79243120627642993</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 0.12645429372787476</internalNodes>
          <leafValues>
            0.0096767611216072667 -0.54850921589542923</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -0.049776196479797363</internalNodes>
          <leafValues>
            0.12825553631203529 -0.048039196035917928</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 0.00017150025814771652</internalNodes>
          <leafValues>
            -0.06073027710967898 0.10001471967564701</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -0.028956588357686996</internalNodes>
          <leafValues>
            -0.68293516663534604 0.0086803654599002539</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 -0.0055865198373794556</internalNodes>
          <leafValues>
            0.1019078213296416 -0.058832247444389571</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 0.0081609673798084259</internalNodes>
          <leafValues>
            0.030829943473189972 -0.19516614098684332</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 0.00045881234109401703</internalNodes>
          <leafValues>
            -0.064312535236755633 0.093621446010679857</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -0.0019493382424116135</internalNodes>
          <leafValues>
            0.12828489951877203 -0.048483270582436414</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -0.18751388788223267</internalNodes>
          <leafValues>
            0.18769236288097005 -0.02993334756736938</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 0.064865916967391968</internalNodes>
          <leafValues>
            0.024658229434222308 -0.30447474833910015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 0.01908990740776062</internalNodes>
          <leafValues>
            -0.043217097144574196 0.14963175324310382</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -0.0057099759578704834</internalNodes>
          <leafValues>
            0.10914609201597776 -0.060015450392924198</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 -0.015701495110988617</internalNodes>
          <leafValues>
            -0.21045376138345384 0.033648516276387541</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -0.022715328261256218</internalNodes>
          <leafValues>
            -0.37550599912866878 0.014303599349329383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 0.037105824798345566</internalNodes>
          <leafValues>
            0.014365237724438564 -0.3931702349567136</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -0.27407059073448181</internalNodes>
          <leafValues>
            -0.54341755501455191 0.009629696657842959</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -0.0042852386832237244</internalNodes>
          <leafValues>
            -0.1479675290682414 0.038964542577328141</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -0.045946069061756134</internalNodes>
          <leafValues>
            -0.70151669292407459 0.0080093852549222872</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 0.029506981372833252</internalNodes>
          <leafValues>
            0.012338969468455053 -0.42517986831620747</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 0.032998651266098022</internalNodes>
          <leafValues>
            0.039217838122872495 -0.14922447469243197</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 -0.017909970134496689</internalNodes>
          <leafValues>
            -0.42637527380998902 0.013726029887488346</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -0.033748894929885864</internalNodes>
          <leafValues>
            -0.13179803022236081 0.043052610267987193</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -0.12025117874145508</internalNodes>
          <leafValues>
            -0.4485948861641022 0.01344858679763839</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 0.0014990940690040588</internalNodes>
          <leafValues>
            -0.065838727846960918 0.095651352745601326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 0.044709190726280212</internalNodes>
          <leafValues>
            -0.041885838668644669 0.15237040276268929</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.4576655334673203</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 576 -0.10149446129798889</internalNodes>
          <leafValues>
            0.33479885500636386 -0.27998016370990114</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 0.047528311610221863</internalNodes>
          <leafValues>
            -0.13454787130917295 0.33464554256764495</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -0.014364475384354591</internalNodes>
          <leafValues>
            0.3534223704894357 -0.078997060505277245</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 -0.0034356489777565002</internalNodes>
          <leafValues>
            0.13152281483653297 -0.18817198651698092</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 0.032650016248226166</internalNodes>
          <leafValues>
            -0.15317788368594282 0.14677172670946861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -0.051662571728229523</internalNodes>
          <leafValues>
            0.27506879812923735 -0.085278432738343846</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 0.081017062067985535</internalNodes>
          <leafValues>
            -0.074612535215822701 0.29218247880456494</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 0.057535082101821899</internalNodes>
          <leafValues>
            -0.093851103468497302 0.3409282875529463</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 0.069137603044509888</internalNodes>
          <leafValues>
            0.043717837660945294 -0.44125235850103717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -0.0044103115797042847</internalNodes>
          <leafValues>
            -0.45749573086045286 0.03729287674050738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -0.013471160084009171</internalNodes>
          <leafValues>
            -0.37735647235022041 0.044066436974767302</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 -0.18395054340362549</internalNodes>
          <leafValues>
            -0.59394279976477637 0.029242322898483299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -0.029026538133621216</internalNodes>
          <leafValues>
            0.064742347125711308 -0.2633640877301956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 0.017285112291574478</internalNodes>
          <leafValues>
            -0.04436670196723759 0.3808037382009738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 0.07611362636089325</internalNodes>
          <leafValues>
            -0.037728064007834072 0.46087793111826941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -0.0068812929093837738</internalNodes>
          <leafValues>
            0.29338660388033183 -0.055600152310967599</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -0.0068711712956428528</internalNodes>
          <leafValues>
            0.15929728799168993 -0.11532408063728686</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 -0.013884585350751877</internalNodes>
          <leafValues>
            0.24580442569998023 -0.062395285167907107</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 0.0070080161094665527</internalNodes>
          <leafValues>
            -0.20184742743565209 0.073389418877120111</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -0.0010601487010717392</internalNodes>
          <leafValues>
            -0.31142733546044349 0.046381753812283016</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 0.012535702437162399</internalNodes>
          <leafValues>
            0.039408377955374441 -0.34535314756545327</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 0.077784955501556396</internalNodes>
          <leafValues>
            -0.090833319487491571 0.14508953215458617</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 0.11242088675498962</internalNodes>
          <leafValues>
            -0.074107789071252553 0.25607916427145339</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 0.02294478565454483</internalNodes>
          <leafValues>
            -0.050118810634677616 0.28265099618279593</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -0.0079021723940968513</internalNodes>
          <leafValues>
            0.36573362000318782 -0.039084676917783445</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 -0.1935846209526062</internalNodes>
          <leafValues>
            0.41748955858581105 -0.031024002282383951</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 0.0020642923191189766</internalNodes>
          <leafValues>
            -0.054240996454991197 0.21236884107097723</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 0.025387130677700043</internalNodes>
          <leafValues>
            -0.083542514149968314 0.14270018168304233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -0.025875840336084366</internalNodes>
          <leafValues>
            -0.26814192402079978 0.043514379056082346</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 0.045170247554779053</internalNodes>
          <leafValues>
            0.022526500787937647 -0.5438178389268955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 0.0078277215361595154</internalNodes>
          <leafValues>
            -0.053870495230345317 0.2623110056693439</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -0.027076795697212219</internalNodes>
          <leafValues>
            0.17947092152266608 -0.065383088623519187</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 0.0053406357765197754</internalNodes>
          <leafValues>
            -0.083104355035688013 0.14813006860972383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 -0.0027636680752038956</internalNodes>
          <leafValues>
            0.2531628788729946 -0.043339104621472599</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 0.0036417469382286072</internalNodes>
          <leafValues>
            0.02582827597006401 -0.4078800740404554</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 0.33848994970321655</internalNodes>
          <leafValues>
            -0.027582527605755709 0.38086536302312129</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 0.066522896289825439</internalNodes>
          <leafValues>
            -0.049497317663062833 0.23217668761494906</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -0.0065801925957202911</internalNodes>
          <leafValues>
            -0.22150005776359 0.047718116703260642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 -0.016766924411058426</internalNodes>
          <leafValues>
            0.30564244957438674 -0.037075474805880783</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 -0.10884095728397369</internalNodes>
          <leafValues>
            -0.2749605040061644 0.038340130136903496</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 0.044471524655818939</internalNodes>
          <leafValues>
            0.021372090939436306 -0.4517124193599199</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 -0.010161936283111572</internalNodes>
          <leafValues>
            0.13593873265951134 -0.073520313478475208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -0.12341395765542984</internalNodes>
          <leafValues>
            0.26656119554054192 -0.040275124807357038</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 0.047299623489379883</internalNodes>
          <leafValues>
            0.05861946817521687 -0.17901462355374922</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 -0.052715674042701721</internalNodes>
          <leafValues>
            0.15559625816549735 -0.071033760582243574</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 0.0010268762707710266</internalNodes>
          <leafValues>
            -0.061819169062872742 0.15713206625673665</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 0.0079482719302177429</internalNodes>
          <leafValues>
            -0.076212538153794709 0.12786254548939069</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 0.0044646002352237701</internalNodes>
          <leafValues>
            0.03510363791478309 -0.33519670176576782</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 0.14989683032035828</internalNodes>
          <leafValues>
            -0.060936534891819341 0.15294229728987244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 0.04355333000421524</internalNodes>
          <leafValues>
            0.028078804679337589 -0.3671567847333031</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 -0.032676048576831818</internalNodes>
          <leafValues>
            0.18587976424262426 -0.055838046981923552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 0.12141677737236023</internalNodes>
          <leafValues>
            0.019260885820058467 -0.48507899549449607</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -0.032843977212905884</internalNodes>
          <leafValues>
            -0.38711494415992243 0.021490679972372043</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -0.013109326362609863</internalNodes>
          <leafValues>
            -0.52844503875621096 0.015988567916553564</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -0.011110324412584305</internalNodes>
          <leafValues>
            0.2988221520527487 -0.030559717585620892</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -0.03718297928571701</internalNodes>
          <leafValues>
            0.13084337883645727 -0.070018990453660113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -0.0077536404132843018</internalNodes>
          <leafValues>
            0.12446825276337972 -0.072737434194400388</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -0.00071791466325521469</internalNodes>
          <leafValues>
            0.14187582877154917 -0.057995167463654795</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -0.0030653029680252075</internalNodes>
          <leafValues>
            0.17138110058635211 -0.046967579485220026</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -0.00081508886069059372</internalNodes>
          <leafValues>
            -0.20140494106964058 0.040268381886952496</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 0.027705579996109009</internalNodes>
          <leafValues>
            0.04240904003568801 -0.18904112934695735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 0.005857640877366066</internalNodes>
          <leafValues>
            0.023532628413888305 -0.32560911483097671</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 0.15667349100112915</internalNodes>
          <leafValues>
            0.0101197268000024 -0.73106876876893412</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -0.042460080236196518</internalNodes>
          <leafValues>
            -0.41876699047455052 0.017085487328079518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 0.0070971697568893433</internalNodes>
          <leafValues>
            -0.088381630201028571 0.087761769585278093</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 0.020478561520576477</internalNodes>
          <leafValues>
            -0.065566049274600663 0.13878736456686588</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 0.040571138262748718</internalNodes>
          <leafValues>
            0.013637553930705142 -0.57110840788028727</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -0.083807185292243958</internalNodes>
          <leafValues>
            -0.30986295288583771 0.021075442873949014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 0.0059739835560321808</internalNodes>
          <leafValues>
            -0.062623735068203623 0.11952280990714997</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -0.013317957520484924</internalNodes>
          <leafValues>
            0.14327965781024163 -0.055444248332636822</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -0.010081686079502106</internalNodes>
          <leafValues>
            0.13542310153260087 -0.05904714959059542</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 0.23809550702571869</internalNodes>
          <leafValues>
            -0.014342239242431979 0.54827860743081025</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 -0.0069593712687492371</internalNodes>
          <leafValues>
            -0.76447429167698544 0.011037065428649514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 -0.012991234660148621</internalNodes>
          <leafValues>
            0.1153601626287379 -0.065720944809313828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 0.32199370861053467</internalNodes>
          <leafValues>
            -0.023198681492616783 0.37110556063684658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 0.0092039667069911957</internalNodes>
          <leafValues>
            -0.048308082086042765 0.14918079781199436</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 0.053642965853214264</internalNodes>
          <leafValues>
            0.030125742887976689 -0.24998063986693714</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 0.034411467611789703</internalNodes>
          <leafValues>
            0.027855475551411105 -0.25017120920262864</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 5.6736171245574951e-05</internalNodes>
          <leafValues>
            0.097023421500119972 -0.07081224287827742</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 0.0055259540677070618</internalNodes>
          <leafValues>
            -0.05228081413987782 0.13411370372856288</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -0.0044703520834445953</internalNodes>
          <leafValues>
            0.10404424705941984 -0.072297337926868099</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 0.0076254159212112427</internalNodes>
          <leafValues>
            0.015337916648858675 -0.46577568793314933</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 2.8597190976142883e-05</internalNodes>
          <leafValues>
            0.062175644958208591 -0.1094080685414327</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 0.010402023792266846</internalNodes>
          <leafValues>
            -0.15022952246415588 0.048710041922004628</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 -0.17510262131690979</internalNodes>
          <leafValues>
            -0.37039501339128572 0.019483335541446295</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 0.17653115093708038</internalNodes>
          <leafValues>
            0.0099119514367517828 -0.62972516237211329</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -0.01993054524064064</internalNodes>
          <leafValues>
            -0.24144007016430286 0.028130095030123134</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 0.0051877517253160477</internalNodes>
          <leafValues>
            -0.051571789606076404 0.12355400992935874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 -0.0050608310848474503</internalNodes>
          <leafValues>
            0.1327180414250462 -0.047920758521231885</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 -0.0035337312147021294</internalNodes>
          <leafValues>
            -0.21543125669304813 0.030104099440747389</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 0.38227996230125427</internalNodes>
          <leafValues>
            -0.019595927735703043 0.31219699931452149</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 -0.066451147198677063</internalNodes>
          <leafValues>
            -0.44118532532448584 0.013939895220614677</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 -0.26033058762550354</internalNodes>
          <leafValues>
            -0.39812566316700315 0.014195032342410754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 -0.037211865186691284</internalNodes>
          <leafValues>
            -0.18227548063305543 0.030128459345424807</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 0.087364509701728821</internalNodes>
          <leafValues>
            0.012643932226066579 -0.43258937966835431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 0.13787463307380676</internalNodes>
          <leafValues>
            0.017876923250091048 -0.29906556029179188</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 -0.019755976274609566</internalNodes>
          <leafValues>
            -0.57707347847668566 0.0089032582514796954</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 0.0066412948071956635</internalNodes>
          <leafValues>
            -0.058319322493496306 0.096140111442675619</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 -0.053543567657470703</internalNodes>
          <leafValues>
            0.050144335096666985 -0.11826938760578259</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 0.047790735960006714</internalNodes>
          <leafValues>
            -0.039695277466806261 0.17308481153067917</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 -0.00092350877821445465</internalNodes>
          <leafValues>
            -0.15194111505423613 0.038135599632945501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 0.01607397198677063</internalNodes>
          <leafValues>
            -0.035113808658041278 0.17734029805078344</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 -0.0069834841415286064</internalNodes>
          <leafValues>
            -0.73076571249609756 0.0085387371635512101</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 0.0012197103351354599</internalNodes>
          <leafValues>
            -0.049533041859532174 0.11711696259878004</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -0.022390991449356079</internalNodes>
          <leafValues>
            0.12307378009797672 -0.050367799862417718</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 0.052218720316886902</internalNodes>
          <leafValues>
            0.01354240644107417 -0.42878161977011747</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 0.015922227874398232</internalNodes>
          <leafValues>
            0.011474965656017896 -0.46083045702934455</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 0.027718562632799149</internalNodes>
          <leafValues>
            0.0083168546535336545 -0.61695474663878014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 0.0064359847456216812</internalNodes>
          <leafValues>
            -0.044522384355973749 0.12484651914395299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -0.10149446129798889</internalNodes>
          <leafValues>
            -0.095209014632025801 0.053559555251776497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 0.074073374271392822</internalNodes>
          <leafValues>
            -0.04753415056811465 0.12015764663638848</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 0.17179113626480103</internalNodes>
          <leafValues>
            0.019065821218443101 -0.34402490163058597</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 0.035809427499771118</internalNodes>
          <leafValues>
            -0.11299080147429506 0.046607848806226856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 -0.09537661075592041</internalNodes>
          <leafValues>
            0.26664169516819325 -0.02134677876943707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 0.19922515749931335</internalNodes>
          <leafValues>
            0.014282350704702688 -0.39717646594459888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 0.074162356555461884</internalNodes>
          <leafValues>
            -0.018370733249703168 0.31592475593690483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 0.23532131314277649</internalNodes>
          <leafValues>
            -0.022845152246161772 0.24202250656493449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 0.0011640824377536774</internalNodes>
          <leafValues>
            0.04607307411642525 -0.1497394877903982</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -0.015659095719456673</internalNodes>
          <leafValues>
            -0.49280948786567713 0.010196963373141832</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 0.015320293605327606</internalNodes>
          <leafValues>
            0.021233678162987334 -0.23561776194073336</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 0.23595945537090302</internalNodes>
          <leafValues>
            -0.011349916711175113 0.55111794113318346</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -0.064177379012107849</internalNodes>
          <leafValues>
            -0.50204146915480152 0.012629166778037569</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 -0.0030185002833604813</internalNodes>
          <leafValues>
            -0.21923569315296004 0.022582777161269857</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 0.0028090178966522217</internalNodes>
          <leafValues>
            -0.0695530509696939 0.069896312405437935</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 -0.0066729672253131866</internalNodes>
          <leafValues>
            0.15334575121808625 -0.03993490285688981</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 0.0055336058139801025</internalNodes>
          <leafValues>
            -0.086042627091557147 0.073770295626904778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 0.24908614158630371</internalNodes>
          <leafValues>
            0.020727866303570416 -0.28111709670833374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 0.017103295773267746</internalNodes>
          <leafValues>
            0.020325612955766979 -0.25161952043348856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 0.0044133774936199188</internalNodes>
          <leafValues>
            -0.050536796070889248 0.099999641452073448</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 0.0063553005456924438</internalNodes>
          <leafValues>
            -0.047563639155736276 0.11230781543267546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 0.0017496682703495026</internalNodes>
          <leafValues>
            -0.072597536977271018 0.077241673332739569</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 0.020904738456010818</internalNodes>
          <leafValues>
            0.011714453737124254 -0.43974616256381716</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -0.19488134980201721</internalNodes>
          <leafValues>
            -0.55478411092710944 0.0084739431632142159</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 0.024601440876722336</internalNodes>
          <leafValues>
            -0.020913162291417424 0.25339305876710833</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 0.10365381836891174</internalNodes>
          <leafValues>
            0.013806517776479083 -0.38671303209888924</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 -0.004657084122300148</internalNodes>
          <leafValues>
            -0.25527272859969058 0.019006366460007376</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 -0.019064225256443024</internalNodes>
          <leafValues>
            0.083672362600976963 -0.064144300684984737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 -0.051795735955238342</internalNodes>
          <leafValues>
            -0.23240250602781992 0.02432165074600574</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 0.032058592885732651</internalNodes>
          <leafValues>
            0.0086124168125444444 -0.53630087355769429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 0.012287572026252747</internalNodes>
          <leafValues>
            -0.032292908105795264 0.15082142152574957</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 -0.038201123476028442</internalNodes>
          <leafValues>
            0.19501580385050601 -0.023888454970150623</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 0.0091063454747200012</internalNodes>
          <leafValues>
            -0.056960939841860118 0.087894185967034216</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 0.020592469722032547</internalNodes>
          <leafValues>
            0.020480155807367787 -0.23389036281762093</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 0.0046644508838653564</internalNodes>
          <leafValues>
            -0.054299776275168209 0.084513045168930684</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 -0.045606859028339386</internalNodes>
          <leafValues>
            0.18963371843197988 -0.027912683784066843</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 -0.082539968192577362</internalNodes>
          <leafValues>
            -0.27866960772615235 0.017043366770268471</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -0.002412162721157074</internalNodes>
          <leafValues>
            -0.16189072054806136 0.032394049093870142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 -0.2477395087480545</internalNodes>
          <leafValues>
            0.26964356480552742 -0.018903360615298664</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 0.13272035121917725</internalNodes>
          <leafValues>
            0.0093221671226773224 -0.52187752432408085</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -0.1713823676109314</internalNodes>
          <leafValues>
            -0.36750027714715983 0.011774855658356148</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 0.00073356647044420242</internalNodes>
          <leafValues>
            -0.060235665124358816 0.074539266034526944</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 0.021992743015289307</internalNodes>
          <leafValues>
            0.011899403757677772 -0.38695056714501158</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -0.38472563028335571</internalNodes>
          <leafValues>
            0.30362924331091279 -0.016634477264844585</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 0.009127449244260788</internalNodes>
          <leafValues>
            0.011237214747458767 -0.44159974687862674</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 0.027569197118282318</internalNodes>
          <leafValues>
            -0.018280460216926323 0.2921508101565185</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -0.12334097176790237</internalNodes>
          <leafValues>
            -0.62990167534190522 0.0084259635607764043</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 -0.095595911145210266</internalNodes>
          <leafValues>
            0.37566857160595291 -0.01343127996624449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -0.33623617887496948</internalNodes>
          <leafValues>
            0.23077972330921415 -0.019463470319811046</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 0.19430747628211975</internalNodes>
          <leafValues>
            0.0085753301645507332 -0.57680520565087323</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 -0.012502208352088928</internalNodes>
          <leafValues>
            0.10495335797455274 -0.046128293584788108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 0.23625999689102173</internalNodes>
          <leafValues>
            -0.024440802854443004 0.21860468175415879</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 0.078334569931030273</internalNodes>
          <leafValues>
            0.0095659524832395672 -0.53376281870632203</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 -0.027055861428380013</internalNodes>
          <leafValues>
            -0.2965531877713713 0.014640108227833133</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 -0.035376548767089844</internalNodes>
          <leafValues>
            0.068479632070987506 -0.066268453691099696</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 0.044848129153251648</internalNodes>
          <leafValues>
            0.0077478204899050105 -0.59461872672235139</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 0.010162036865949631</internalNodes>
          <leafValues>
            -0.027967390054320061 0.16042188035365648</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -0.058186836540699005</internalNodes>
          <leafValues>
            0.45777455985739429 -0.009766181167646458</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 0.034262582659721375</internalNodes>
          <leafValues>
            -0.022630644958297925 0.18245344772817318</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -0.0077125504612922668</internalNodes>
          <leafValues>
            0.10102463887414709 -0.051955777224172592</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 0.20403760671615601</internalNodes>
          <leafValues>
            0.0076309881665641574 -0.6338900445026141</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.4146623354828658</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 746 0.17228642106056213</internalNodes>
          <leafValues>
            -0.23149519816140393 0.36515882672829625</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 -0.10816214978694916</internalNodes>
          <leafValues>
            0.20462743354047158 -0.20071743830379854</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 0.01867232471704483</internalNodes>
          <leafValues>
            -0.090121071316819581 0.33471544936933673</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 0.039815060794353485</internalNodes>
          <leafValues>
            -0.37639045441934038 0.081174022721173134</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -0.021477725356817245</internalNodes>
          <leafValues>
            0.28147924159507037 -0.094402811396423383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 -0.018253766000270844</internalNodes>
          <leafValues>
            0.3294347115623833 -0.065019122923061654</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 -0.0084425434470176697</internalNodes>
          <leafValues>
            -0.35686879337265109 0.058986315951676638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -0.11709544062614441</internalNodes>
          <leafValues>
            0.23412344624444817 -0.080493775759964567</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 0.012711688876152039</internalNodes>
          <leafValues>
            -0.066757895794566688 0.28750756751117357</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 0.020199697464704514</internalNodes>
          <leafValues>
            0.042038091584454283 -0.48060964003215606</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 0.1319466233253479</internalNodes>
          <leafValues>
            0.042351359093183327 -0.3688240383125691</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 0.014469578862190247</internalNodes>
          <leafValues>
            -0.1747094042270583 0.08754667202670989</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 -0.005115363746881485</internalNodes>
          <leafValues>
            -0.34405344474892235 0.044547067352411165</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -0.019741583615541458</internalNodes>
          <leafValues>
            0.21767791695216571 -0.072346188885766008</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -0.0056391339749097824</internalNodes>
          <leafValues>
            0.26508286097568734 -0.063152999398083304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 -0.0074521079659461975</internalNodes>
          <leafValues>
            0.19627367306293433 -0.10135673721787394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -0.0074441283941268921</internalNodes>
          <leafValues>
            -0.2458890554243513 0.067553826592482213</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 0.038959942758083344</internalNodes>
          <leafValues>
            -0.048425047536694826 0.33966688598590927</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 0.01413259282708168</internalNodes>
          <leafValues>
            0.039067691688859971 -0.40038805310410014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 -0.01727362722158432</internalNodes>
          <leafValues>
            0.15867604327324558 -0.082849429254250664</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -0.0097931418567895889</internalNodes>
          <leafValues>
            0.20567392374620433 -0.060676764591959052</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 0.0051507465541362762</internalNodes>
          <leafValues>
            -0.058091603646844799 0.22551119324291974</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 0.004294123500585556</internalNodes>
          <leafValues>
            0.047373843445610062 -0.28238341971884906</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 0.11864329129457474</internalNodes>
          <leafValues>
            -0.10553161778798724 0.10553325542306545</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 0.024295642971992493</internalNodes>
          <leafValues>
            -0.047725864449025414 0.23069824893546959</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -0.021318346261978149</internalNodes>
          <leafValues>
            0.27374430886892281 -0.050211979545057843</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -0.0021477304399013519</internalNodes>
          <leafValues>
            0.073416551429834914 -0.14464511978994304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 0.0043799281120300293</internalNodes>
          <leafValues>
            -0.075479351518444732 0.14077801227784931</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 -0.003656935878098011</internalNodes>
          <leafValues>
            -0.28230872340790336 0.039412101345016659</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 0.010483410209417343</internalNodes>
          <leafValues>
            0.025030528117738465 -0.3691801976958598</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 0.0018185749650001526</internalNodes>
          <leafValues>
            -0.098654161201874174 0.096430268723496457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 0.0035529434680938721</internalNodes>
          <leafValues>
            -0.054685365815559786 0.17883786523641634</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 -0.007078021764755249</internalNodes>
          <leafValues>
            0.22309022840919937 -0.049956038125484131</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 -0.013556968420743942</internalNodes>
          <leafValues>
            0.24078391870353855 -0.042236196525499828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 0.006586829200387001</internalNodes>
          <leafValues>
            0.032356010768857628 -0.31828238585897883</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 0.0084310751408338547</internalNodes>
          <leafValues>
            -0.047545002411617715 0.22217139853734885</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 -0.042919784784317017</internalNodes>
          <leafValues>
            0.15098647543512297 -0.071668285451474467</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 0.2718503475189209</internalNodes>
          <leafValues>
            -0.017386129314968878 0.56190067439869495</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 0.010182507336139679</internalNodes>
          <leafValues>
            -0.15531886853296056 0.068174832135138211</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 -0.0063536651432514191</internalNodes>
          <leafValues>
            0.18180132685647718 -0.048593315058405522</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 0.06282101571559906</internalNodes>
          <leafValues>
            -0.049615952693198663 0.20534709961932429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 -0.15726707875728607</internalNodes>
          <leafValues>
            0.20578400819981188 -0.040300042345757223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 0.055702812969684601</internalNodes>
          <leafValues>
            0.018841580828263951 -0.46540312178303717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 0.0047195274382829666</internalNodes>
          <leafValues>
            -0.051905642145604211 0.15965619686376728</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 -0.023051105439662933</internalNodes>
          <leafValues>
            -0.41591492725308676 0.021568727407478547</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -0.021332859992980957</internalNodes>
          <leafValues>
            -0.3706872623606754 0.021070046999788254</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 0.0043790340423583984</internalNodes>
          <leafValues>
            0.028524236175243748 -0.28051334912875014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 -0.020440701395273209</internalNodes>
          <leafValues>
            -0.25225174843740239 0.032618550740366507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 0.020506799221038818</internalNodes>
          <leafValues>
            -0.064719545007865323 0.1296177429441876</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 -0.10604476183652878</internalNodes>
          <leafValues>
            0.20548617290227064 -0.051736718185813955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 0.16705036163330078</internalNodes>
          <leafValues>
            0.036651244459399393 -0.25586864500420953</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 0.22073271870613098</internalNodes>
          <leafValues>
            0.011707220965433422 -0.64046071422053807</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 -0.0026050521992146969</internalNodes>
          <leafValues>
            -0.38336977406908507 0.01947005527601775</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 -0.12377970665693283</internalNodes>
          <leafValues>
            -0.37492452490488759 0.019643364397248963</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 0.0032055340707302094</internalNodes>
          <leafValues>
            -0.062537298312603476 0.13363311122164284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 -0.011790942400693893</internalNodes>
          <leafValues>
            0.2030698501994225 -0.045315413689461535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 0.0070677809417247772</internalNodes>
          <leafValues>
            0.016121589103651801 -0.47612332052602374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 0.031903441995382309</internalNodes>
          <leafValues>
            0.0082884406571627784 -0.79711134851313203</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 -0.06486046314239502</internalNodes>
          <leafValues>
            -0.3828812417651648 0.018222139910570888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 -0.085933834314346313</internalNodes>
          <leafValues>
            -0.32315715125679528 0.024766639949997508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 0.00039360485970973969</internalNodes>
          <leafValues>
            -0.087147496686501735 0.084095510075304511</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 -0.090655870735645294</internalNodes>
          <leafValues>
            0.49795809757193388 -0.015916019850833907</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 0.014668449759483337</internalNodes>
          <leafValues>
            0.022050024146536652 -0.38077658715842994</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 -0.020181044936180115</internalNodes>
          <leafValues>
            -0.39408318448817237 0.017856428865260194</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 0.014785006642341614</internalNodes>
          <leafValues>
            -0.043965251669221432 0.16369289606523799</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 0.022962108254432678</internalNodes>
          <leafValues>
            -0.035063974621812107 0.22144904572506302</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 -0.023537479341030121</internalNodes>
          <leafValues>
            0.13155667699932203 -0.053534710655297232</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 0.0023776497691869736</internalNodes>
          <leafValues>
            0.045091794358153518 -0.16348983202744038</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 0.0087222382426261902</internalNodes>
          <leafValues>
            0.017461565969774013 -0.3695209771478179</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 0.096572905778884888</internalNodes>
          <leafValues>
            -0.018140785439603919 0.35933129849527984</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 0.024447225034236908</internalNodes>
          <leafValues>
            -0.025164966925744568 0.25118077342859785</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -0.0094145424664020538</internalNodes>
          <leafValues>
            0.13940611066658487 -0.048919838040841018</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 -0.065194353461265564</internalNodes>
          <leafValues>
            -0.55910357693995438 0.010438840450826358</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 -0.016678530722856522</internalNodes>
          <leafValues>
            0.19496000417026416 -0.031543982285149617</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -8.2654878497123718e-05</internalNodes>
          <leafValues>
            0.090501327184001723 -0.066426678286147303</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 -0.013706296682357788</internalNodes>
          <leafValues>
            0.21194893921745359 -0.032535808488719689</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 -0.0025510210543870926</internalNodes>
          <leafValues>
            0.1173977818124616 -0.058448339446052155</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 -0.019730113446712494</internalNodes>
          <leafValues>
            -0.43492592157198889 0.015101089222387299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 -0.093854472041130066</internalNodes>
          <leafValues>
            -0.25236546741478677 0.025022049914814763</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -0.50976848602294922</internalNodes>
          <leafValues>
            0.20517350286504754 -0.037287573243383394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -0.079582594335079193</internalNodes>
          <leafValues>
            0.15346470325570152 -0.038350276497550642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 0.004742620512843132</internalNodes>
          <leafValues>
            -0.052551779730545541 0.14566706113372427</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 -0.0082884319126605988</internalNodes>
          <leafValues>
            0.12446049001246252 -0.045326747067155219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 0.21425594389438629</internalNodes>
          <leafValues>
            0.014099126899368196 -0.44802300455798466</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 0.0053240098059177399</internalNodes>
          <leafValues>
            0.021678479871609591 -0.25598902220365205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 0.22469046711921692</internalNodes>
          <leafValues>
            0.010697830543674212 -0.49954238557760822</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 0.016398109495639801</internalNodes>
          <leafValues>
            0.025323459161810519 -0.21835086596395756</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 -0.017845647409558296</internalNodes>
          <leafValues>
            0.32888237959569394 -0.016481516159919329</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 -0.0045372052118182182</internalNodes>
          <leafValues>
            -0.3899948643059547 0.014462089869848921</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 0.020093366503715515</internalNodes>
          <leafValues>
            -0.074466448104625188 0.075306423597291561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -0.0095847100019454956</internalNodes>
          <leafValues>
            -0.29249339602422614 0.018471995695203174</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 0.12981383502483368</internalNodes>
          <leafValues>
            0.012544789304212812 -0.41654507324071577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 0.0023266710340976715</internalNodes>
          <leafValues>
            -0.082864133807608556 0.065532001382631905</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 0.073999211192131042</internalNodes>
          <leafValues>
            0.017870061993931305 -0.29506314858301691</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 0.0020149834454059601</internalNodes>
          <leafValues>
            0.020681197858042091 -0.25104540710007189</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 0.17228642106056213</internalNodes>
          <leafValues>
            0.048597432983260379 -0.1211222139839119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 0.041975706815719604</internalNodes>
          <leafValues>
            -0.073476835890107159 0.097684160692849548</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 -0.015266828238964081</internalNodes>
          <leafValues>
            0.20464647237902384 -0.030008294947416421</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 -0.022268785163760185</internalNodes>
          <leafValues>
            -0.52423157396006359 0.010837250158325477</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 0.30177757143974304</internalNodes>
          <leafValues>
            0.0099764860578268784 -0.46759903411563009</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 -0.0007406771183013916</internalNodes>
          <leafValues>
            -0.10322704404737568 0.055444810287927103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 0.0093269571661949158</internalNodes>
          <leafValues>
            -0.11400947291242006 0.048767960141341694</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 -0.014173373579978943</internalNodes>
          <leafValues>
            0.15687475936621573 -0.035018147916687559</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 -0.002321198582649231</internalNodes>
          <leafValues>
            0.080844267652536064 -0.074661247617529888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 0.091642037034034729</internalNodes>
          <leafValues>
            0.0099367045397764919 -0.56292411731231284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 -0.035607453435659409</internalNodes>
          <leafValues>
            -0.41150773572811322 0.011390962287255882</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 -0.0037976894527673721</internalNodes>
          <leafValues>
            0.12238504486774469 -0.043053305490160031</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 -0.0046211220324039459</internalNodes>
          <leafValues>
            -0.20644021479549851 0.025083046607864975</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 0.15531286597251892</internalNodes>
          <leafValues>
            0.0098991168591677278 -0.49479347129215534</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 0.0014401627704501152</internalNodes>
          <leafValues>
            -0.056733806650362352 0.10658224561822088</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 0.0095704123377799988</internalNodes>
          <leafValues>
            0.037059983153006244 -0.13272532100909476</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 0.14328087866306305</internalNodes>
          <leafValues>
            0.016104240814480648 -0.32221015162330902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -0.01108434796333313</internalNodes>
          <leafValues>
            0.1161863780490687 -0.04472305095256749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 -0.070699423551559448</internalNodes>
          <leafValues>
            -0.71141513234838938 0.0080119431935051985</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 -0.00091350916773080826</internalNodes>
          <leafValues>
            -0.16961000093733522 0.030294163144824533</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 -0.00047283899039030075</internalNodes>
          <leafValues>
            0.10285800815564984 -0.050080427977229711</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 0.001904643140733242</internalNodes>
          <leafValues>
            -0.037916037043910042 0.16438053491334551</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 0.22148388624191284</internalNodes>
          <leafValues>
            -0.022056052846478724 0.22977170656295015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 0.064421653747558594</internalNodes>
          <leafValues>
            0.019652721990587461 -0.28214863959700603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 0.10391063988208771</internalNodes>
          <leafValues>
            -0.010293652798435112 0.58223653521164787</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 0.018768340349197388</internalNodes>
          <leafValues>
            -0.047105722161033849 0.10005495215996515</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 -0.12196920812129974</internalNodes>
          <leafValues>
            -0.26224525884579064 0.0195197764210291</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 0.10564510524272919</internalNodes>
          <leafValues>
            0.030432261802539818 -0.1739982397680977</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 -0.013670772314071655</internalNodes>
          <leafValues>
            -0.069226977474398071 0.077090277360226611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 0.027391336858272552</internalNodes>
          <leafValues>
            -0.025977716250572176 0.17924137609593047</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -0.041127674281597137</internalNodes>
          <leafValues>
            -0.24045803007205377 0.020031082184871308</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 0.02471277117729187</internalNodes>
          <leafValues>
            0.027951080330369631 -0.17703551559669636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 0.028137579560279846</internalNodes>
          <leafValues>
            -0.080472388867621314 0.065146595422206272</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 0.0049152188003063202</internalNodes>
          <leafValues>
            -0.050608265583252779 0.10651206209867252</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 -0.15136048197746277</internalNodes>
          <leafValues>
            0.33753807420099496 -0.017144880029643164</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 0.039563436061143875</internalNodes>
          <leafValues>
            0.015842471133161569 -0.36054454825342508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 0.062410995364189148</internalNodes>
          <leafValues>
            0.011827960243332623 -0.42085348225646857</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 0.042651727795600891</internalNodes>
          <leafValues>
            0.018230152542542729 -0.26415403158291395</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 0.31164631247520447</internalNodes>
          <leafValues>
            -0.0095513886523152063 0.58090867313266425</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -0.066509746015071869</internalNodes>
          <leafValues>
            -0.41640908187239434 0.012241115530353648</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 -0.19110894203186035</internalNodes>
          <leafValues>
            -0.5667006246159072 0.0077189983361304138</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 -0.23581856489181519</internalNodes>
          <leafValues>
            -0.49804269327964384 0.00868048552212578</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 -0.002265559509396553</internalNodes>
          <leafValues>
            0.10660758502584206 -0.043016109375779002</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 0.0015573706477880478</internalNodes>
          <leafValues>
            -0.053705501301561792 0.11195062611717277</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 0.0063477251678705215</internalNodes>
          <leafValues>
            0.02393453079874102 -0.19403684524057593</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 2.00662761926651e-05</internalNodes>
          <leafValues>
            -0.062802340485909103 0.075136197912196723</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 -0.054778806865215302</internalNodes>
          <leafValues>
            -0.38407949848344203 0.012240606212631858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 -0.0046164784580469131</internalNodes>
          <leafValues>
            -0.18019095787020922 0.024281059733726403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 0.067966461181640625</internalNodes>
          <leafValues>
            -0.030829014331342375 0.1558561946791944</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -0.012962371110916138</internalNodes>
          <leafValues>
            -0.27015048730731683 0.018038552942068169</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -0.015580140054225922</internalNodes>
          <leafValues>
            -0.31224257294937785 0.014535531722072042</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 0.06719517707824707</internalNodes>
          <leafValues>
            0.01076311876203943 -0.40247671922597017</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -0.017111398279666901</internalNodes>
          <leafValues>
            -0.33343431663945561 0.01353920852954227</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 -0.0028087669052183628</internalNodes>
          <leafValues>
            0.18033027700435614 -0.026873347122182388</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 -0.012944120913743973</internalNodes>
          <leafValues>
            0.15225019888497665 -0.030065025933916485</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 0.0027289018034934998</internalNodes>
          <leafValues>
            -0.053786924321532044 0.090286019180062071</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 0.11146742105484009</internalNodes>
          <leafValues>
            0.013399775440459833 -0.36357334394745378</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 0.0061738491058349609</internalNodes>
          <leafValues>
            -0.061149685773140124 0.076222952987027359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 -0.13365018367767334</internalNodes>
          <leafValues>
            0.11924438316688894 -0.038692476646183208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 -0.27218601107597351</internalNodes>
          <leafValues>
            -0.25601995292587337 0.01904893127613454</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 0.10738517343997955</internalNodes>
          <leafValues>
            0.0059533794479154694 -0.70043267032820566</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 0.012314196676015854</internalNodes>
          <leafValues>
            0.037753608800009948 -0.11001323814465776</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 0.016383945941925049</internalNodes>
          <leafValues>
            0.032699942403958231 -0.15647238774085809</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 0.011533679440617561</internalNodes>
          <leafValues>
            0.014162650288500962 -0.28716472609847732</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 -0.047821901738643646</internalNodes>
          <leafValues>
            0.32070437832047305 -0.013522393360473122</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 0.091139510273933411</internalNodes>
          <leafValues>
            0.0099696980164210251 -0.43396939267857554</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 -0.00047415494918823242</internalNodes>
          <leafValues>
            -0.058345806167989275 0.072671993571650828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 -0.045689284801483154</internalNodes>
          <leafValues>
            0.044385831845492621 -0.093536144145911396</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 0.012875154614448547</internalNodes>
          <leafValues>
            -0.038472157805961561 0.1169629541736861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 0.0039858967065811157</internalNodes>
          <leafValues>
            -0.049934663974337067 0.085270708106098991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -0.030408583581447601</internalNodes>
          <leafValues>
            -0.32453182623263932 0.015158433802782178</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 0.028540551662445068</internalNodes>
          <leafValues>
            -0.042980914537029215 0.13321871750909317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -0.026588723063468933</internalNodes>
          <leafValues>
            0.10738375138814808 -0.053620952278563325</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 0.08989030122756958</internalNodes>
          <leafValues>
            -0.01261315477578368 0.36251589720208294</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 0.10612986981868744</internalNodes>
          <leafValues>
            0.0097929706965778993 -0.49204151095249465</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 -0.019455898553133011</internalNodes>
          <leafValues>
            -0.43342974758064562 0.0098132394911427355</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 -0.068049311637878418</internalNodes>
          <leafValues>
            0.045951411736037756 -0.098164916057182902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -0.15393078327178955</internalNodes>
          <leafValues>
            -0.44056071088657073 0.010078248736448938</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 -0.22679869830608368</internalNodes>
          <leafValues>
            -0.21386585505375305 0.019598014444250106</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 -0.17625883221626282</internalNodes>
          <leafValues>
            -0.55052524361198285 0.0072720406142715828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 0.0022864937782287598</internalNodes>
          <leafValues>
            -0.053887735889546699 0.077571816725894513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 -0.002509542740881443</internalNodes>
          <leafValues>
            -0.1498581076924457 0.027956142725020384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 -0.010444207116961479</internalNodes>
          <leafValues>
            -0.31321365496045073 0.014209296873314202</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 -0.14488232135772705</internalNodes>
          <leafValues>
            -0.47277882758440309 0.008298755672597205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -0.1106569916009903</internalNodes>
          <leafValues>
            0.52368106559697547 -0.0084426161894907564</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 0.13552339375019073</internalNodes>
          <leafValues>
            -0.015618537964570287 0.25380418776240515</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 0.0029178820550441742</internalNodes>
          <leafValues>
            -0.037148266503584562 0.10804120688430943</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 -0.18856164813041687</internalNodes>
          <leafValues>
            0.55102680356007605 -0.0073277270474888991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 0.069726169109344482</internalNodes>
          <leafValues>
            -0.032508485206916737 0.12350423946222827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 0.14163634181022644</internalNodes>
          <leafValues>
            -0.04371102285684219 0.10551293863999817</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 0.002526652067899704</internalNodes>
          <leafValues>
            -0.046717488320164945 0.096171857123329652</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 -0.0053851045668125153</internalNodes>
          <leafValues>
            0.13135097148230437 -0.052192600534218932</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 0.073994070291519165</internalNodes>
          <leafValues>
            -0.037182284428163348 0.11983977913740645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 0.0042737387120723724</internalNodes>
          <leafValues>
            0.028585150628956245 -0.14759924092034857</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 0.00051571428775787354</internalNodes>
          <leafValues>
            -0.064223639325512352 0.073291695526139955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -0.0072052739560604095</internalNodes>
          <leafValues>
            0.12356998768361464 -0.044844903895848207</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 0.022205416113138199</internalNodes>
          <leafValues>
            0.011532932511165392 -0.41825734293499972</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 -0.15316422283649445</internalNodes>
          <leafValues>
            0.74655433184496656 -0.0066323114447732253</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 0.0014207549393177032</internalNodes>
          <leafValues>
            0.031352864896629778 -0.14144269399089926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 0.086142420768737793</internalNodes>
          <leafValues>
            0.015703245633090182 -0.27229717960972499</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 0.03827870637178421</internalNodes>
          <leafValues>
            0.014838234572810834 -0.28112856226970823</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -0.05231194943189621</internalNodes>
          <leafValues>
            -0.75527768474927992 0.0048155955849802853</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 0.015944428741931915</internalNodes>
          <leafValues>
            -0.073220440403942141 0.052586600541470296</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 -0.0068673565983772278</internalNodes>
          <leafValues>
            0.13574845098620522 -0.039635691623157943</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -0.0044456496834754944</internalNodes>
          <leafValues>
            -0.067468477467717516 0.061240175503464722</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          3 11 6 9 -1.</_>
        <_>
          3 14 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 9 -1.</_>
        <_>
          3 14 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 12 -1.</_>
        <_>
          0 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 3 -1.</_>
        <_>
          4 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 6 6 -1.</_>
        <_>
          10 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 14 -1.</_>
        <_>
          13 1 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 10 -1.</_>
        <_>
          7 9 3 5 2.</_>
        <_>
          10 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 6 6 -1.</_>
        <_>
          11 8 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 9 -1.</_>
        <_>
          12 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 5 8 -1.</_>
        <_>
          5 13 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 8 -1.</_>
        <_>
          4 5 4 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 7 14 -1.</_>
        <_>
          2 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 10 4 -1.</_>
        <_>
          3 16 5 2 2.</_>
        <_>
          8 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 6 11 -1.</_>
        <_>
          13 2 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 8 -1.</_>
        <_>
          10 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 11 -1.</_>
        <_>
          12 3 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 11 -1.</_>
        <_>
          12 3 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 6 6 -1.</_>
        <_>
          5 15 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 4 -1.</_>
        <_>
          5 3 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 2 -1.</_>
        <_>
          12 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 2 -1.</_>
        <_>
          6 15 3 1 2.</_>
        <_>
          9 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 2 -1.</_>
        <_>
          6 15 3 1 2.</_>
        <_>
          9 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 2 -1.</_>
        <_>
          12 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 9 -1.</_>
        <_>
          6 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 10 -1.</_>
        <_>
          3 0 6 5 2.</_>
        <_>
          9 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 12 -1.</_>
        <_>
          6 8 3 6 2.</_>
        <_>
          9 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 14 10 -1.</_>
        <_>
          0 13 14 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 8 12 -1.</_>
        <_>
          5 1 4 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 5 -1.</_>
        <_>
          12 7 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 3 3 -1.</_>
        <_>
          12 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 8 -1.</_>
        <_>
          11 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 18 -1.</_>
        <_>
          1 9 14 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 3 6 -1.</_>
        <_>
          5 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 8 -1.</_>
        <_>
          13 3 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 8 9 -1.</_>
        <_>
          12 8 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 9 -1.</_>
        <_>
          4 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 9 -1.</_>
        <_>
          0 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 1 -1.</_>
        <_>
          7 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 10 -1.</_>
        <_>
          9 8 2 5 2.</_>
        <_>
          11 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 6 -1.</_>
        <_>
          3 3 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 8 4 -1.</_>
        <_>
          5 15 4 2 2.</_>
        <_>
          9 17 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 9 -1.</_>
        <_>
          0 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 3 3 -1.</_>
        <_>
          12 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 8 6 -1.</_>
        <_>
          5 11 4 3 2.</_>
        <_>
          9 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 7 12 -1.</_>
        <_>
          3 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 2 4 -1.</_>
        <_>
          5 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 10 -1.</_>
        <_>
          12 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 8 11 -1.</_>
        <_>
          4 2 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 8 -1.</_>
        <_>
          11 5 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 8 -1.</_>
        <_>
          13 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 14 9 -1.</_>
        <_>
          0 10 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 6 -1.</_>
        <_>
          8 11 2 3 2.</_>
        <_>
          10 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 8 -1.</_>
        <_>
          0 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 8 -1.</_>
        <_>
          0 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 2 6 -1.</_>
        <_>
          7 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 4 -1.</_>
        <_>
          8 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 8 9 -1.</_>
        <_>
          8 13 8 3 3.</_></rects></_>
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
          6 16 4 2 -1.</_>
        <_>
          6 16 2 1 2.</_>
        <_>
          8 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 1 3 -1.</_>
        <_>
          8 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 1 3 -1.</_>
        <_>
          8 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 3 6 -1.</_>
        <_>
          13 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 2 3 -1.</_>
        <_>
          1 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 8 -1.</_>
        <_>
          11 10 1 4 2.</_>
        <_>
          12 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 8 12 -1.</_>
        <_>
          0 7 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 9 -1.</_>
        <_>
          12 4 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 6 -1.</_>
        <_>
          13 7 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 4 3 -1.</_>
        <_>
          0 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 6 18 -1.</_>
        <_>
          2 2 3 9 2.</_>
        <_>
          5 11 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 6 -1.</_>
        <_>
          14 4 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 1 2 -1.</_>
        <_>
          5 14 1 1 2.</_></rects></_>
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
          1 9 13 8 -1.</_>
        <_>
          1 13 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          6 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 6 -1.</_>
        <_>
          13 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 6 -1.</_>
        <_>
          13 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 12 -1.</_>
        <_>
          4 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 3 3 -1.</_>
        <_>
          5 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 3 3 -1.</_>
        <_>
          5 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 15 12 -1.</_>
        <_>
          0 12 15 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 4 -1.</_>
        <_>
          0 9 7 2 2.</_>
        <_>
          7 11 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 8 11 -1.</_>
        <_>
          4 4 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 2 -1.</_>
        <_>
          4 15 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 4 -1.</_>
        <_>
          12 6 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 8 -1.</_>
        <_>
          10 9 1 4 2.</_>
        <_>
          11 13 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 8 -1.</_>
        <_>
          10 9 1 4 2.</_>
        <_>
          11 13 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 7 -1.</_>
        <_>
          11 3 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 11 -1.</_>
        <_>
          10 3 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 1 4 -1.</_>
        <_>
          4 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 4 -1.</_>
        <_>
          6 3 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 6 -1.</_>
        <_>
          7 8 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 15 3 -1.</_>
        <_>
          0 16 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 2 2 -1.</_>
        <_>
          8 3 1 1 2.</_>
        <_>
          9 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 5 3 -1.</_>
        <_>
          11 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 6 -1.</_>
        <_>
          1 12 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 8 3 -1.</_>
        <_>
          2 16 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 4 -1.</_>
        <_>
          8 14 2 2 2.</_>
        <_>
          10 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 4 -1.</_>
        <_>
          8 14 2 2 2.</_>
        <_>
          10 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 6 -1.</_>
        <_>
          6 1 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 18 4 2 -1.</_>
        <_>
          6 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 8 3 -1.</_>
        <_>
          1 18 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 6 3 -1.</_>
        <_>
          9 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 2 -1.</_>
        <_>
          5 2 3 1 2.</_>
        <_>
          8 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 9 -1.</_>
        <_>
          12 7 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 14 -1.</_>
        <_>
          0 8 12 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 9 9 -1.</_>
        <_>
          3 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 8 12 -1.</_>
        <_>
          12 5 4 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 2 7 -1.</_>
        <_>
          13 9 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 4 2 -1.</_>
        <_>
          4 17 2 1 2.</_>
        <_>
          6 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 2 -1.</_>
        <_>
          3 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 10 12 -1.</_>
        <_>
          4 7 5 6 2.</_>
        <_>
          9 13 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 9 -1.</_>
        <_>
          6 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 8 -1.</_>
        <_>
          12 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 8 2 -1.</_>
        <_>
          5 9 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 14 1 -1.</_>
        <_>
          7 13 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 9 12 -1.</_>
        <_>
          2 6 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 13 -1.</_>
        <_>
          13 3 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 7 -1.</_>
        <_>
          11 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 6 -1.</_>
        <_>
          7 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 2 4 -1.</_>
        <_>
          6 16 1 2 2.</_>
        <_>
          7 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 3 -1.</_>
        <_>
          8 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 3 3 -1.</_>
        <_>
          7 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 5 -1.</_>
        <_>
          12 6 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 15 6 -1.</_>
        <_>
          1 14 15 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 4 -1.</_>
        <_>
          7 14 3 2 2.</_>
        <_>
          10 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 10 -1.</_>
        <_>
          13 3 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 4 6 -1.</_>
        <_>
          0 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 10 -1.</_>
        <_>
          8 8 2 5 2.</_>
        <_>
          10 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 2 6 -1.</_>
        <_>
          14 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 9 -1.</_>
        <_>
          4 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 5 18 -1.</_>
        <_>
          1 9 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 3 -1.</_>
        <_>
          7 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 8 -1.</_>
        <_>
          12 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 10 2 -1.</_>
        <_>
          0 1 5 1 2.</_>
        <_>
          5 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 1 2 -1.</_>
        <_>
          5 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 10 -1.</_>
        <_>
          9 4 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 13 3 -1.</_>
        <_>
          0 15 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          6 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 2 6 -1.</_>
        <_>
          14 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 4 10 -1.</_>
        <_>
          10 9 2 5 2.</_>
        <_>
          12 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 2 -1.</_>
        <_>
          8 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 6 6 -1.</_>
        <_>
          12 9 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 9 3 -1.</_>
        <_>
          6 16 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 10 3 -1.</_>
        <_>
          2 16 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 6 6 -1.</_>
        <_>
          2 11 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 4 3 -1.</_>
        <_>
          3 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 2 9 -1.</_>
        <_>
          6 12 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 9 5 -1.</_>
        <_>
          8 0 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 9 3 -1.</_>
        <_>
          4 17 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 3 6 -1.</_>
        <_>
          9 3 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 2 2 -1.</_>
        <_>
          2 1 1 1 2.</_>
        <_>
          3 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 15 -1.</_>
        <_>
          7 7 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 6 3 -1.</_>
        <_>
          4 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 2 12 -1.</_>
        <_>
          3 4 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 2 3 -1.</_>
        <_>
          13 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 18 -1.</_>
        <_>
          8 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 12 2 -1.</_>
        <_>
          4 17 6 1 2.</_>
        <_>
          10 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 4 9 -1.</_>
        <_>
          12 14 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 12 3 -1.</_>
        <_>
          2 18 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 6 -1.</_>
        <_>
          0 8 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 14 -1.</_>
        <_>
          12 5 2 7 2.</_>
        <_>
          14 12 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 12 -1.</_>
        <_>
          14 1 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 14 -1.</_>
        <_>
          14 3 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 8 -1.</_>
        <_>
          5 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 10 -1.</_>
        <_>
          13 4 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 12 -1.</_>
        <_>
          1 6 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 10 4 -1.</_>
        <_>
          4 16 5 2 2.</_>
        <_>
          9 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 4 -1.</_>
        <_>
          12 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 8 8 -1.</_>
        <_>
          4 5 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 4 -1.</_>
        <_>
          12 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 13 -1.</_>
        <_>
          12 4 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 11 4 -1.</_>
        <_>
          4 3 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 6 -1.</_>
        <_>
          5 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 2 3 -1.</_>
        <_>
          6 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 3 -1.</_>
        <_>
          5 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 4 4 -1.</_>
        <_>
          4 10 2 2 2.</_>
        <_>
          6 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 14 7 -1.</_>
        <_>
          9 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 7 15 -1.</_>
        <_>
          9 10 7 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 3 -1.</_>
        <_>
          5 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 4 -1.</_>
        <_>
          10 13 1 2 2.</_>
        <_>
          11 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 4 -1.</_>
        <_>
          10 13 1 2 2.</_>
        <_>
          11 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 12 9 -1.</_>
        <_>
          5 13 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 8 15 -1.</_>
        <_>
          6 1 4 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 2 -1.</_>
        <_>
          1 14 3 1 2.</_>
        <_>
          4 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 7 4 -1.</_>
        <_>
          9 13 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 8 -1.</_>
        <_>
          11 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 1 3 -1.</_>
        <_>
          11 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 9 3 -1.</_>
        <_>
          3 16 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 4 -1.</_>
        <_>
          14 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 4 -1.</_>
        <_>
          5 15 2 2 2.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 2 6 -1.</_>
        <_>
          2 14 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 13 15 -1.</_>
        <_>
          0 8 13 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 12 16 -1.</_>
        <_>
          0 12 12 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 2 -1.</_>
        <_>
          10 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 3 -1.</_>
        <_>
          7 4 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 1 -1.</_>
        <_>
          8 0 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 3 -1.</_>
        <_>
          2 0 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 2 -1.</_>
        <_>
          4 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 1 9 -1.</_>
        <_>
          8 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 9 5 -1.</_>
        <_>
          7 8 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 6 3 -1.</_>
        <_>
          2 18 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 8 1 -1.</_>
        <_>
          5 11 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 2 3 -1.</_>
        <_>
          3 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 10 3 -1.</_>
        <_>
          2 17 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 15 3 -1.</_>
        <_>
          0 15 15 1 3.</_></rects></_>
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
          1 12 14 7 -1.</_>
        <_>
          8 12 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 7 -1.</_>
        <_>
          13 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 7 -1.</_>
        <_>
          13 5 1 7 3.</_></rects></_>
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
          2 5 3 2 -1.</_>
        <_>
          3 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 6 6 -1.</_>
        <_>
          6 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 6 3 -1.</_>
        <_>
          5 16 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 4 2 -1.</_>
        <_>
          7 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 10 14 -1.</_>
        <_>
          1 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 10 11 -1.</_>
        <_>
          5 8 5 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 10 10 -1.</_>
        <_>
          7 4 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 2 10 -1.</_>
        <_>
          11 9 1 5 2.</_>
        <_>
          12 14 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 16 3 2 -1.</_>
        <_>
          13 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 4 -1.</_>
        <_>
          4 2 2 2 2.</_>
        <_>
          6 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 4 -1.</_>
        <_>
          4 2 2 2 2.</_>
        <_>
          6 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 6 -1.</_>
        <_>
          4 16 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 9 3 -1.</_>
        <_>
          3 17 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 4 -1.</_>
        <_>
          6 11 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          1 11 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 9 9 -1.</_>
        <_>
          3 13 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 3 2 -1.</_>
        <_>
          3 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 2 9 -1.</_>
        <_>
          4 2 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 1 -1.</_>
        <_>
          12 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 9 -1.</_>
        <_>
          5 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 13 -1.</_>
        <_>
          10 1 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 7 12 -1.</_>
        <_>
          1 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 3 -1.</_>
        <_>
          9 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 8 4 -1.</_>
        <_>
          4 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 11 -1.</_>
        <_>
          11 0 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 4 8 -1.</_>
        <_>
          9 9 2 4 2.</_>
        <_>
          11 13 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 1 6 -1.</_>
        <_>
          9 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 8 3 -1.</_>
        <_>
          1 17 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 9 -1.</_>
        <_>
          0 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 9 -1.</_>
        <_>
          1 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 6 -1.</_>
        <_>
          6 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 6 -1.</_>
        <_>
          0 14 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 2 -1.</_>
        <_>
          8 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 7 4 -1.</_>
        <_>
          6 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 8 4 -1.</_>
        <_>
          2 10 4 2 2.</_>
        <_>
          6 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 6 -1.</_>
        <_>
          0 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 10 3 -1.</_>
        <_>
          2 16 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 8 8 -1.</_>
        <_>
          6 8 4 4 2.</_>
        <_>
          10 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 6 -1.</_>
        <_>
          13 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 6 -1.</_>
        <_>
          12 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 4 -1.</_>
        <_>
          12 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 4 -1.</_>
        <_>
          5 7 3 2 2.</_>
        <_>
          8 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 14 6 -1.</_>
        <_>
          0 7 7 3 2.</_>
        <_>
          7 10 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 14 6 -1.</_>
        <_>
          9 7 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 8 -1.</_>
        <_>
          14 3 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 3 3 -1.</_>
        <_>
          4 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 6 2 -1.</_>
        <_>
          3 19 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 2 2 -1.</_>
        <_>
          5 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 14 3 -1.</_>
        <_>
          7 12 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 3 -1.</_>
        <_>
          9 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 2 -1.</_>
        <_>
          0 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 3 -1.</_>
        <_>
          9 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 11 10 -1.</_>
        <_>
          2 13 11 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 2 4 -1.</_>
        <_>
          12 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 18 3 2 -1.</_>
        <_>
          13 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 8 8 -1.</_>
        <_>
          4 8 4 4 2.</_>
        <_>
          8 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 2 -1.</_>
        <_>
          5 16 3 1 2.</_>
        <_>
          8 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 4 2 -1.</_>
        <_>
          5 17 2 1 2.</_>
        <_>
          7 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 9 -1.</_>
        <_>
          8 3 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 4 4 -1.</_>
        <_>
          2 13 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 14 -1.</_>
        <_>
          8 8 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 6 3 -1.</_>
        <_>
          3 13 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 4 -1.</_>
        <_>
          6 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 1 4 -1.</_>
        <_>
          7 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 6 -1.</_>
        <_>
          6 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 5 3 -1.</_>
        <_>
          0 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          13 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 3 -1.</_>
        <_>
          1 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 6 -1.</_>
        <_>
          4 16 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 6 3 -1.</_>
        <_>
          4 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 14 -1.</_>
        <_>
          0 0 7 7 2.</_>
        <_>
          7 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 10 -1.</_>
        <_>
          12 7 1 5 2.</_>
        <_>
          13 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 12 9 -1.</_>
        <_>
          4 13 4 3 9.</_></rects></_>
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
          0 15 2 2 -1.</_>
        <_>
          0 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 6 -1.</_>
        <_>
          12 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 2 -1.</_>
        <_>
          8 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 6 -1.</_>
        <_>
          6 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 12 -1.</_>
        <_>
          12 4 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 8 13 -1.</_>
        <_>
          12 2 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 14 8 -1.</_>
        <_>
          2 14 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 2 -1.</_>
        <_>
          5 16 3 1 2.</_>
        <_>
          8 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 4 -1.</_>
        <_>
          7 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 2 10 -1.</_>
        <_>
          10 10 1 5 2.</_>
        <_>
          11 15 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 4 6 -1.</_>
        <_>
          4 2 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 4 8 -1.</_>
        <_>
          9 9 2 4 2.</_>
        <_>
          11 13 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 4 6 -1.</_>
        <_>
          9 1 2 3 2.</_>
        <_>
          11 4 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 3 -1.</_>
        <_>
          5 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 3 3 -1.</_>
        <_>
          13 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 14 3 -1.</_>
        <_>
          2 15 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 1 3 -1.</_>
        <_>
          4 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 2 -1.</_>
        <_>
          4 1 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 3 -1.</_>
        <_>
          5 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 6 6 -1.</_>
        <_>
          5 16 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 10 8 -1.</_>
        <_>
          6 9 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 14 2 -1.</_>
        <_>
          2 10 7 1 2.</_>
        <_>
          9 11 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 2 12 -1.</_>
        <_>
          14 4 1 6 2.</_>
        <_>
          15 10 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 3 1 -1.</_>
        <_>
          3 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 17 -1.</_>
        <_>
          7 1 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 10 8 -1.</_>
        <_>
          6 5 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 4 -1.</_>
        <_>
          10 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 6 -1.</_>
        <_>
          8 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 14 -1.</_>
        <_>
          7 1 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 6 12 -1.</_>
        <_>
          3 5 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 7 12 -1.</_>
        <_>
          1 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 6 -1.</_>
        <_>
          3 9 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 13 14 -1.</_>
        <_>
          3 12 13 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 2 -1.</_>
        <_>
          14 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 2 4 -1.</_>
        <_>
          12 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 6 10 -1.</_>
        <_>
          6 9 3 5 2.</_>
        <_>
          9 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 4 -1.</_>
        <_>
          0 16 3 2 2.</_>
        <_>
          3 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 6 15 -1.</_>
        <_>
          3 6 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 6 -1.</_>
        <_>
          8 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 16 -1.</_>
        <_>
          1 0 5 8 2.</_>
        <_>
          6 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 10 -1.</_>
        <_>
          13 6 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 3 -1.</_>
        <_>
          12 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 10 2 -1.</_>
        <_>
          4 3 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          7 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 19 6 1 -1.</_>
        <_>
          5 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 2 -1.</_>
        <_>
          7 14 2 1 2.</_>
        <_>
          9 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 10 2 -1.</_>
        <_>
          2 10 5 1 2.</_>
        <_>
          7 11 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 1 6 -1.</_>
        <_>
          1 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 5 -1.</_>
        <_>
          4 9 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 10 -1.</_>
        <_>
          0 15 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 9 3 -1.</_>
        <_>
          4 16 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 3 -1.</_>
        <_>
          12 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 10 12 -1.</_>
        <_>
          2 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 4 -1.</_>
        <_>
          11 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 3 -1.</_>
        <_>
          14 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 8 -1.</_>
        <_>
          8 10 3 4 2.</_>
        <_>
          11 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 3 -1.</_>
        <_>
          4 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 3 -1.</_>
        <_>
          0 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 6 12 -1.</_>
        <_>
          10 5 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 4 -1.</_>
        <_>
          10 12 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 15 3 -1.</_>
        <_>
          0 14 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 6 -1.</_>
        <_>
          4 13 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 9 3 -1.</_>
        <_>
          3 17 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 6 6 -1.</_>
        <_>
          7 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 3 -1.</_>
        <_>
          5 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 15 3 -1.</_>
        <_>
          0 16 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 6 2 -1.</_>
        <_>
          6 2 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 12 3 -1.</_>
        <_>
          4 3 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 14 9 -1.</_>
        <_>
          8 11 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 12 -1.</_>
        <_>
          5 6 4 6 2.</_>
        <_>
          9 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 2 -1.</_>
        <_>
          5 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 8 -1.</_>
        <_>
          7 9 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 4 6 -1.</_>
        <_>
          12 15 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 10 6 -1.</_>
        <_>
          6 14 5 3 2.</_>
        <_>
          11 17 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 6 3 -1.</_>
        <_>
          10 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 10 4 -1.</_>
        <_>
          6 16 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 3 -1.</_>
        <_>
          9 0 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 2 -1.</_>
        <_>
          9 1 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 10 9 -1.</_>
        <_>
          11 5 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 16 -1.</_>
        <_>
          15 0 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 4 -1.</_>
        <_>
          13 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 3 -1.</_>
        <_>
          3 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 2 3 -1.</_>
        <_>
          3 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 7 12 -1.</_>
        <_>
          2 11 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 11 12 -1.</_>
        <_>
          0 14 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 15 14 -1.</_>
        <_>
          0 13 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 4 12 -1.</_>
        <_>
          10 5 2 6 2.</_>
        <_>
          12 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 10 2 -1.</_>
        <_>
          3 11 5 1 2.</_>
        <_>
          8 12 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 9 9 -1.</_>
        <_>
          3 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 2 -1.</_>
        <_>
          4 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 14 2 -1.</_>
        <_>
          0 8 7 1 2.</_>
        <_>
          7 9 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 9 9 -1.</_>
        <_>
          7 9 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 3 2 -1.</_>
        <_>
          3 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 2 1 -1.</_>
        <_>
          3 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 6 -1.</_>
        <_>
          3 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 3 6 -1.</_>
        <_>
          1 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 3 -1.</_>
        <_>
          0 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 3 2 -1.</_>
        <_>
          3 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 2 16 -1.</_>
        <_>
          2 4 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 3 -1.</_>
        <_>
          10 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 6 2 -1.</_>
        <_>
          6 2 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 2 -1.</_>
        <_>
          8 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 9 12 -1.</_>
        <_>
          5 12 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 9 -1.</_>
        <_>
          0 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 3 -1.</_>
        <_>
          7 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 9 -1.</_>
        <_>
          4 11 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 4 11 -1.</_>
        <_>
          5 3 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 19 -1.</_>
        <_>
          9 0 1 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 7 6 -1.</_>
        <_>
          9 15 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 10 12 -1.</_>
        <_>
          5 7 5 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 3 -1.</_>
        <_>
          5 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 2 -1.</_>
        <_>
          3 14 2 1 2.</_>
        <_>
          5 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 10 2 -1.</_>
        <_>
          1 16 5 1 2.</_>
        <_>
          6 17 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 14 3 -1.</_>
        <_>
          2 6 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 12 11 -1.</_>
        <_>
          7 4 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 15 -1.</_>
        <_>
          2 5 2 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 2 9 -1.</_>
        <_>
          4 3 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 18 2 2 -1.</_>
        <_>
          11 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 4 2 -1.</_>
        <_>
          9 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 9 -1.</_>
        <_>
          0 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 4 4 -1.</_>
        <_>
          3 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 6 3 -1.</_>
        <_>
          4 17 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 3 12 -1.</_>
        <_>
          3 12 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 3 5 -1.</_>
        <_>
          3 12 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 9 -1.</_>
        <_>
          3 11 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 2 10 -1.</_>
        <_>
          15 10 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 10 12 -1.</_>
        <_>
          2 7 5 6 2.</_>
        <_>
          7 13 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 8 2 -1.</_>
        <_>
          5 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 1 2 -1.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 4 -1.</_>
        <_>
          7 12 3 2 2.</_>
        <_>
          10 14 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 14 4 -1.</_>
        <_>
          2 16 7 2 2.</_>
        <_>
          9 18 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 10 4 -1.</_>
        <_>
          3 15 5 2 2.</_>
        <_>
          8 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 9 2 -1.</_>
        <_>
          4 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 3 6 -1.</_>
        <_>
          1 13 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 10 3 -1.</_>
        <_>
          1 18 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 13 -1.</_>
        <_>
          14 7 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 3 17 -1.</_>
        <_>
          11 2 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 3 17 -1.</_>
        <_>
          11 0 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 6 -1.</_>
        <_>
          1 11 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 6 9 -1.</_>
        <_>
          6 4 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 6 -1.</_>
        <_>
          12 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 19 6 1 -1.</_>
        <_>
          5 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 10 4 -1.</_>
        <_>
          1 15 5 2 2.</_>
        <_>
          6 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 10 -1.</_>
        <_>
          3 8 6 5 2.</_>
        <_>
          9 13 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 4 6 -1.</_>
        <_>
          6 17 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 9 -1.</_>
        <_>
          12 5 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 14 -1.</_>
        <_>
          0 7 10 7 2.</_></rects></_>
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
          7 6 9 7 -1.</_>
        <_>
          10 6 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 10 18 -1.</_>
        <_>
          0 2 5 9 2.</_>
        <_>
          5 11 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 5 3 -1.</_>
        <_>
          7 2 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 5 3 -1.</_>
        <_>
          7 2 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 7 3 -1.</_>
        <_>
          3 17 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 1 6 -1.</_>
        <_>
          0 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 6 6 -1.</_>
        <_>
          2 15 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 4 -1.</_>
        <_>
          1 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 8 -1.</_>
        <_>
          11 5 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 8 3 -1.</_>
        <_>
          5 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 6 -1.</_>
        <_>
          11 6 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 18 -1.</_>
        <_>
          7 9 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 4 2 -1.</_>
        <_>
          7 16 2 1 2.</_>
        <_>
          9 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 4 2 -1.</_>
        <_>
          7 16 2 1 2.</_>
        <_>
          9 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 6 4 -1.</_>
        <_>
          11 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 8 -1.</_>
        <_>
          2 0 7 4 2.</_>
        <_>
          9 4 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 1 6 -1.</_>
        <_>
          0 15 1 2 3.</_></rects></_>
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
          4 16 3 3 -1.</_>
        <_>
          5 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 4 -1.</_>
        <_>
          11 2 1 2 2.</_>
        <_>
          12 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 15 8 -1.</_>
        <_>
          1 13 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 5 6 -1.</_>
        <_>
          11 13 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 6 -1.</_>
        <_>
          5 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 1 8 -1.</_>
        <_>
          1 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 2 -1.</_>
        <_>
          7 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 9 6 -1.</_>
        <_>
          7 15 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 4 -1.</_>
        <_>
          11 2 1 2 2.</_>
        <_>
          12 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 7 3 -1.</_>
        <_>
          6 11 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 3 -1.</_>
        <_>
          10 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 8 -1.</_>
        <_>
          6 10 3 4 2.</_>
        <_>
          9 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 8 6 -1.</_>
        <_>
          4 14 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 1 6 -1.</_>
        <_>
          1 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 12 3 -1.</_>
        <_>
          8 3 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 9 -1.</_>
        <_>
          14 1 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 2 -1.</_>
        <_>
          8 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 2 -1.</_>
        <_>
          6 8 2 1 2.</_>
        <_>
          8 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 5 6 -1.</_>
        <_>
          11 13 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 3 -1.</_>
        <_>
          0 16 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 6 -1.</_>
        <_>
          3 15 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 3 2 -1.</_>
        <_>
          1 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 6 -1.</_>
        <_>
          14 2 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 2 -1.</_>
        <_>
          4 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 4 -1.</_>
        <_>
          1 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 16 1 3 -1.</_>
        <_>
          13 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 9 3 -1.</_>
        <_>
          0 18 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 4 -1.</_>
        <_>
          2 11 3 2 2.</_>
        <_>
          5 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 1 -1.</_>
        <_>
          2 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 6 3 -1.</_>
        <_>
          2 18 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 3 -1.</_>
        <_>
          4 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 3 -1.</_>
        <_>
          1 9 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 8 -1.</_>
        <_>
          5 8 3 4 2.</_>
        <_>
          8 12 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 8 -1.</_>
        <_>
          9 10 2 4 2.</_>
        <_>
          11 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 4 2 -1.</_>
        <_>
          7 15 2 1 2.</_>
        <_>
          9 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 4 2 -1.</_>
        <_>
          7 15 2 1 2.</_>
        <_>
          9 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 4 -1.</_>
        <_>
          4 2 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 7 3 -1.</_>
        <_>
          5 3 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 17 1 3 -1.</_>
        <_>
          13 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 6 9 -1.</_>
        <_>
          12 12 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 17 -1.</_>
        <_>
          9 0 7 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          0 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          2 15 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 6 6 -1.</_>
        <_>
          2 13 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 12 3 -1.</_>
        <_>
          0 9 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 6 9 -1.</_>
        <_>
          7 13 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 3 -1.</_>
        <_>
          10 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 10 -1.</_>
        <_>
          4 0 6 5 2.</_>
        <_>
          10 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 6 -1.</_>
        <_>
          0 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 12 1 -1.</_>
        <_>
          4 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 10 8 -1.</_>
        <_>
          5 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 1 3 -1.</_>
        <_>
          10 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 10 -1.</_>
        <_>
          10 5 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 11 -1.</_>
        <_>
          14 3 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 5 12 -1.</_>
        <_>
          11 10 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 16 -1.</_>
        <_>
          3 3 3 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 2 5 -1.</_>
        <_>
          3 11 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 6 -1.</_>
        <_>
          0 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 6 -1.</_>
        <_>
          4 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 4 2 -1.</_>
        <_>
          5 17 2 1 2.</_>
        <_>
          7 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 4 2 -1.</_>
        <_>
          5 17 2 1 2.</_>
        <_>
          7 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 4 -1.</_>
        <_>
          4 12 1 2 2.</_>
        <_>
          5 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 10 4 -1.</_>
        <_>
          2 18 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 13 12 -1.</_>
        <_>
          0 13 13 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 1 -1.</_>
        <_>
          4 0 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 2 14 -1.</_>
        <_>
          14 5 1 7 2.</_>
        <_>
          15 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 14 8 -1.</_>
        <_>
          8 11 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 2 16 -1.</_>
        <_>
          12 3 1 8 2.</_>
        <_>
          13 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 9 15 -1.</_>
        <_>
          4 6 3 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 4 -1.</_>
        <_>
          7 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 5 12 -1.</_>
        <_>
          11 10 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 2 10 -1.</_>
        <_>
          13 7 1 5 2.</_>
        <_>
          14 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 14 16 -1.</_>
        <_>
          0 4 7 8 2.</_>
        <_>
          7 12 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 8 2 -1.</_>
        <_>
          4 2 4 1 2.</_>
        <_>
          8 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 4 2 -1.</_>
        <_>
          12 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 3 -1.</_>
        <_>
          3 11 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 8 13 -1.</_>
        <_>
          4 1 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 11 3 -1.</_>
        <_>
          4 1 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 4 2 -1.</_>
        <_>
          12 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 9 9 -1.</_>
        <_>
          3 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 9 -1.</_>
        <_>
          2 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 9 -1.</_>
        <_>
          13 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 12 10 -1.</_>
        <_>
          7 4 4 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 5 12 -1.</_>
        <_>
          5 6 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 10 3 -1.</_>
        <_>
          6 2 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 4 -1.</_>
        <_>
          4 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 9 3 -1.</_>
        <_>
          5 15 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 16 -1.</_>
        <_>
          8 10 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 8 7 -1.</_>
        <_>
          11 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 6 -1.</_>
        <_>
          6 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 9 -1.</_>
        <_>
          13 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 7 -1.</_>
        <_>
          13 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 6 -1.</_>
        <_>
          2 0 7 3 2.</_>
        <_>
          9 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 5 9 -1.</_>
        <_>
          8 5 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 2 1 -1.</_>
        <_>
          4 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          0 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 9 3 -1.</_>
        <_>
          4 2 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 1 6 -1.</_>
        <_>
          15 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 2 -1.</_>
        <_>
          9 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 2 -1.</_>
        <_>
          9 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 6 -1.</_>
        <_>
          3 16 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 8 4 -1.</_>
        <_>
          6 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 7 6 -1.</_>
        <_>
          3 16 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 8 3 -1.</_>
        <_>
          0 17 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 2 6 -1.</_>
        <_>
          1 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 6 -1.</_>
        <_>
          8 11 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 3 11 -1.</_>
        <_>
          8 9 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 13 10 -1.</_>
        <_>
          1 15 13 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 12 3 -1.</_>
        <_>
          2 12 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 13 3 -1.</_>
        <_>
          3 5 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 1 8 -1.</_>
        <_>
          15 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 12 2 -1.</_>
        <_>
          10 1 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 4 3 -1.</_>
        <_>
          2 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 18 -1.</_>
        <_>
          7 9 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 14 4 -1.</_>
        <_>
          7 1 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 3 -1.</_>
        <_>
          1 1 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 6 6 -1.</_>
        <_>
          13 13 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 4 10 -1.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 10 -1.</_>
        <_>
          9 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 8 -1.</_>
        <_>
          11 8 1 4 2.</_>
        <_>
          12 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 6 3 -1.</_>
        <_>
          2 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 15 -1.</_>
        <_>
          5 5 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 6 -1.</_>
        <_>
          6 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 8 -1.</_>
        <_>
          11 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 8 -1.</_>
        <_>
          13 3 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 12 3 -1.</_>
        <_>
          6 17 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 4 2 -1.</_>
        <_>
          4 10 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 9 -1.</_>
        <_>
          6 11 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 12 -1.</_>
        <_>
          2 0 7 6 2.</_>
        <_>
          9 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 5 2 -1.</_>
        <_>
          7 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 4 8 -1.</_>
        <_>
          9 9 2 4 2.</_>
        <_>
          11 13 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 6 -1.</_>
        <_>
          9 11 1 3 2.</_>
        <_>
          10 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 5 3 -1.</_>
        <_>
          3 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 3 -1.</_>
        <_>
          5 2 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 15 8 -1.</_>
        <_>
          1 8 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 2 -1.</_>
        <_>
          5 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 9 7 -1.</_>
        <_>
          7 5 3 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 6 13 -1.</_>
        <_>
          12 2 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 9 -1.</_>
        <_>
          11 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 2 3 -1.</_>
        <_>
          4 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 4 12 -1.</_>
        <_>
          5 12 4 4 3.</_></rects></_>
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
          3 1 4 8 -1.</_>
        <_>
          5 1 2 8 2.</_></rects></_>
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
          4 17 2 3 -1.</_>
        <_>
          4 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 8 6 -1.</_>
        <_>
          3 10 4 3 2.</_>
        <_>
          7 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 2 10 -1.</_>
        <_>
          2 3 1 10 2.</_></rects></_>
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
          2 13 4 2 -1.</_>
        <_>
          2 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 12 6 -1.</_>
        <_>
          8 3 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 4 11 -1.</_>
        <_>
          14 3 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 6 -1.</_>
        <_>
          8 9 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 3 -1.</_>
        <_>
          6 3 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 7 12 -1.</_>
        <_>
          9 12 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 6 -1.</_>
        <_>
          10 12 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 15 -1.</_>
        <_>
          15 0 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 9 -1.</_>
        <_>
          8 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 18 -1.</_>
        <_>
          9 0 7 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 9 4 -1.</_>
        <_>
          4 14 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 2 -1.</_>
        <_>
          11 3 1 1 2.</_>
        <_>
          12 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 3 -1.</_>
        <_>
          3 16 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 5 2 -1.</_>
        <_>
          1 15 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 18 -1.</_>
        <_>
          6 1 6 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 8 3 -1.</_>
        <_>
          7 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 9 2 -1.</_>
        <_>
          3 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 6 -1.</_>
        <_>
          3 10 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 6 4 -1.</_>
        <_>
          10 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 3 3 -1.</_>
        <_>
          2 17 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          5 15 3 1 2.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 12 4 -1.</_>
        <_>
          4 16 6 2 2.</_>
        <_>
          10 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 3 16 -1.</_>
        <_>
          2 1 1 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 2 -1.</_>
        <_>
          11 3 1 1 2.</_>
        <_>
          12 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 6 2 -1.</_>
        <_>
          4 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 3 1 -1.</_>
        <_>
          7 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 4 10 -1.</_>
        <_>
          0 14 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 2 3 -1.</_>
        <_>
          13 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 10 8 -1.</_>
        <_>
          0 12 5 4 2.</_>
        <_>
          5 16 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 3 -1.</_>
        <_>
          7 0 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 6 4 -1.</_>
        <_>
          1 16 3 2 2.</_>
        <_>
          4 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 9 3 -1.</_>
        <_>
          3 15 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 6 2 -1.</_>
        <_>
          4 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 12 -1.</_>
        <_>
          11 9 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 8 -1.</_>
        <_>
          11 8 1 4 2.</_>
        <_>
          12 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          10 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 11 -1.</_>
        <_>
          14 0 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 10 10 -1.</_>
        <_>
          3 7 5 5 2.</_>
        <_>
          8 12 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 1 3 -1.</_>
        <_>
          2 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 9 -1.</_>
        <_>
          11 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 9 15 -1.</_>
        <_>
          9 5 3 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 2 12 -1.</_>
        <_>
          14 5 1 6 2.</_>
        <_>
          15 11 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 8 3 -1.</_>
        <_>
          9 0 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 8 2 -1.</_>
        <_>
          6 0 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 1 6 -1.</_>
        <_>
          8 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 9 3 -1.</_>
        <_>
          2 17 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 2 3 -1.</_>
        <_>
          1 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 3 -1.</_>
        <_>
          5 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 10 3 -1.</_>
        <_>
          5 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 10 8 -1.</_>
        <_>
          5 14 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 7 -1.</_>
        <_>
          6 11 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 3 3 -1.</_>
        <_>
          8 13 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 1 6 -1.</_>
        <_>
          10 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 1 6 -1.</_>
        <_>
          10 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 2 3 -1.</_>
        <_>
          2 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 12 -1.</_>
        <_>
          7 9 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 3 19 -1.</_>
        <_>
          10 0 1 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 8 16 -1.</_>
        <_>
          3 12 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 4 9 -1.</_>
        <_>
          12 13 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 4 9 -1.</_>
        <_>
          12 13 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 16 -1.</_>
        <_>
          1 0 5 8 2.</_>
        <_>
          6 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 3 -1.</_>
        <_>
          9 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 7 -1.</_>
        <_>
          6 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 9 14 -1.</_>
        <_>
          2 13 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 6 4 -1.</_>
        <_>
          11 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 1 2 -1.</_>
        <_>
          7 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 9 3 -1.</_>
        <_>
          2 17 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 2 2 -1.</_>
        <_>
          4 13 1 1 2.</_>
        <_>
          5 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 3 2 -1.</_>
        <_>
          2 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 4 14 -1.</_>
        <_>
          2 2 2 7 2.</_>
        <_>
          4 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 3 6 -1.</_>
        <_>
          1 11 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 3 3 -1.</_>
        <_>
          2 17 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 5 -1.</_>
        <_>
          12 0 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          5 15 3 1 2.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 4 10 -1.</_>
        <_>
          5 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 10 5 -1.</_>
        <_>
          11 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 14 10 -1.</_>
        <_>
          9 10 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 12 -1.</_>
        <_>
          4 6 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 3 12 -1.</_>
        <_>
          6 5 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 9 -1.</_>
        <_>
          2 9 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 10 4 -1.</_>
        <_>
          3 11 5 2 2.</_>
        <_>
          8 13 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 6 -1.</_>
        <_>
          7 8 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 2 -1.</_>
        <_>
          9 6 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 2 -1.</_>
        <_>
          9 6 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 11 3 -1.</_>
        <_>
          2 7 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 12 9 -1.</_>
        <_>
          3 7 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 5 6 -1.</_>
        <_>
          10 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 1 3 -1.</_>
        <_>
          12 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 4 -1.</_>
        <_>
          4 6 3 2 2.</_>
        <_>
          7 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 3 5 -1.</_>
        <_>
          5 2 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 2 13 -1.</_>
        <_>
          4 1 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 18 -1.</_>
        <_>
          4 0 4 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 10 3 -1.</_>
        <_>
          0 6 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 5 -1.</_>
        <_>
          5 3 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 4 -1.</_>
        <_>
          2 3 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 1 6 -1.</_>
        <_>
          8 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 5 3 -1.</_>
        <_>
          11 3 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 12 5 -1.</_>
        <_>
          6 0 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 8 2 -1.</_>
        <_>
          1 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 10 4 -1.</_>
        <_>
          4 18 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 2 2 -1.</_>
        <_>
          11 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 8 4 -1.</_>
        <_>
          5 16 4 2 2.</_>
        <_>
          9 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 4 9 -1.</_>
        <_>
          10 10 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 14 2 -1.</_>
        <_>
          0 15 7 1 2.</_>
        <_>
          7 16 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 3 -1.</_>
        <_>
          5 2 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 1 14 -1.</_>
        <_>
          12 10 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 4 -1.</_>
        <_>
          9 11 2 2 2.</_>
        <_>
          11 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 3 3 -1.</_>
        <_>
          8 13 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 2 14 -1.</_>
        <_>
          1 3 1 7 2.</_>
        <_>
          2 10 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 3 -1.</_>
        <_>
          3 16 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 3 15 -1.</_>
        <_>
          0 10 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 6 5 -1.</_>
        <_>
          4 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 12 6 -1.</_>
        <_>
          6 12 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 4 14 -1.</_>
        <_>
          5 3 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 7 -1.</_>
        <_>
          6 11 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 1 -1.</_>
        <_>
          7 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 6 -1.</_>
        <_>
          4 16 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 2 -1.</_>
        <_>
          13 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 3 -1.</_>
        <_>
          3 1 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 15 4 -1.</_>
        <_>
          1 3 15 2 2.</_></rects></_>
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
          6 11 9 9 -1.</_>
        <_>
          9 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 6 8 -1.</_>
        <_>
          13 9 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 9 -1.</_>
        <_>
          12 7 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 14 16 -1.</_>
        <_>
          7 2 7 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 4 -1.</_>
        <_>
          7 0 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 4 -1.</_>
        <_>
          6 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 14 10 -1.</_>
        <_>
          0 1 7 5 2.</_>
        <_>
          7 6 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 1 10 -1.</_>
        <_>
          15 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 2 8 -1.</_>
        <_>
          2 6 1 4 2.</_>
        <_>
          3 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 4 8 -1.</_>
        <_>
          5 1 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 10 -1.</_>
        <_>
          12 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 10 -1.</_>
        <_>
          12 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 9 5 -1.</_>
        <_>
          9 2 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 10 14 -1.</_>
        <_>
          4 5 5 7 2.</_>
        <_>
          9 12 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 9 -1.</_>
        <_>
          3 14 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 5 -1.</_>
        <_>
          13 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 14 -1.</_>
        <_>
          0 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 6 -1.</_>
        <_>
          9 12 2 3 2.</_>
        <_>
          11 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 5 -1.</_>
        <_>
          13 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 6 -1.</_>
        <_>
          5 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 6 3 -1.</_>
        <_>
          3 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 6 -1.</_>
        <_>
          0 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 7 18 -1.</_>
        <_>
          6 9 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 6 4 -1.</_>
        <_>
          4 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 4 3 -1.</_>
        <_>
          12 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 7 -1.</_>
        <_>
          11 6 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 4 2 -1.</_>
        <_>
          7 15 2 1 2.</_>
        <_>
          9 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 6 3 -1.</_>
        <_>
          3 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 5 9 -1.</_>
        <_>
          8 9 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 4 -1.</_>
        <_>
          8 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 3 18 -1.</_>
        <_>
          10 2 1 18 3.</_></rects></_>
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
          6 16 6 2 -1.</_>
        <_>
          6 16 3 1 2.</_>
        <_>
          9 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 4 4 -1.</_>
        <_>
          4 10 2 2 2.</_>
        <_>
          6 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 14 -1.</_>
        <_>
          0 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 6 -1.</_>
        <_>
          12 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 6 -1.</_>
        <_>
          12 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 8 3 -1.</_>
        <_>
          1 16 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 2 -1.</_>
        <_>
          1 3 4 1 2.</_>
        <_>
          5 4 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 3 -1.</_>
        <_>
          1 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 3 3 -1.</_>
        <_>
          8 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 9 -1.</_>
        <_>
          1 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 3 -1.</_>
        <_>
          7 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 6 2 -1.</_>
        <_>
          4 2 3 1 2.</_>
        <_>
          7 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 9 2 -1.</_>
        <_>
          3 2 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 4 3 -1.</_>
        <_>
          12 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 4 -1.</_>
        <_>
          11 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 4 13 -1.</_>
        <_>
          14 3 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 10 10 -1.</_>
        <_>
          4 7 5 5 2.</_>
        <_>
          9 12 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 10 3 -1.</_>
        <_>
          5 10 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 8 -1.</_>
        <_>
          9 10 1 4 2.</_>
        <_>
          10 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 10 -1.</_>
        <_>
          9 8 2 5 2.</_>
        <_>
          11 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 8 8 -1.</_>
        <_>
          8 5 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 5 6 -1.</_>
        <_>
          9 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 6 2 -1.</_>
        <_>
          4 2 3 1 2.</_>
        <_>
          7 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 1 -1.</_>
        <_>
          8 0 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 6 -1.</_>
        <_>
          0 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 9 12 -1.</_>
        <_>
          1 14 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 19 9 1 -1.</_>
        <_>
          5 19 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 5 -1.</_>
        <_>
          3 13 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 6 -1.</_>
        <_>
          3 15 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 9 6 -1.</_>
        <_>
          3 12 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 6 9 -1.</_>
        <_>
          2 10 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 2 -1.</_>
        <_>
          0 8 1 1 2.</_>
        <_>
          1 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 12 -1.</_>
        <_>
          10 11 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 4 2 -1.</_>
        <_>
          7 15 2 1 2.</_>
        <_>
          9 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 4 4 -1.</_>
        <_>
          10 10 2 2 2.</_>
        <_>
          12 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 2 -1.</_>
        <_>
          3 14 2 1 2.</_>
        <_>
          5 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 10 1 -1.</_>
        <_>
          6 13 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 18 -1.</_>
        <_>
          8 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 12 3 -1.</_>
        <_>
          6 0 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 2 1 -1.</_>
        <_>
          3 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 9 -1.</_>
        <_>
          6 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 13 3 -1.</_>
        <_>
          2 15 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 6 -1.</_>
        <_>
          6 11 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 7 -1.</_>
        <_>
          11 6 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 8 -1.</_>
        <_>
          14 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 4 14 -1.</_>
        <_>
          2 2 2 7 2.</_>
        <_>
          4 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 2 6 -1.</_>
        <_>
          6 9 1 3 2.</_>
        <_>
          7 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 3 3 -1.</_>
        <_>
          12 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 6 -1.</_>
        <_>
          5 11 3 3 2.</_>
        <_>
          8 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 8 -1.</_>
        <_>
          9 10 1 4 2.</_>
        <_>
          10 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 5 -1.</_>
        <_>
          14 4 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 4 6 -1.</_>
        <_>
          0 14 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 2 -1.</_>
        <_>
          2 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 18 4 2 -1.</_>
        <_>
          2 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 12 3 -1.</_>
        <_>
          2 18 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 3 3 -1.</_>
        <_>
          4 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 11 -1.</_>
        <_>
          4 9 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 9 -1.</_>
        <_>
          4 14 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 7 -1.</_>
        <_>
          12 8 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 2 -1.</_>
        <_>
          13 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 2 12 -1.</_>
        <_>
          4 3 1 6 2.</_>
        <_>
          5 9 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 19 -1.</_>
        <_>
          5 0 3 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 3 -1.</_>
        <_>
          12 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 18 -1.</_>
        <_>
          10 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 6 -1.</_>
        <_>
          9 12 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 4 2 -1.</_>
        <_>
          4 6 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 17 1 3 -1.</_>
        <_>
          15 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 3 12 -1.</_>
        <_>
          7 5 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 1 6 -1.</_>
        <_>
          1 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 4 -1.</_>
        <_>
          10 0 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 8 4 -1.</_>
        <_>
          2 6 4 2 2.</_>
        <_>
          6 8 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 9 -1.</_>
        <_>
          1 3 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 4 2 -1.</_>
        <_>
          3 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 10 14 -1.</_>
        <_>
          4 5 5 7 2.</_>
        <_>
          9 12 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 12 7 -1.</_>
        <_>
          10 13 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 8 -1.</_>
        <_>
          10 7 1 4 2.</_>
        <_>
          11 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 3 -1.</_>
        <_>
          6 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 15 -1.</_>
        <_>
          13 1 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 17 -1.</_>
        <_>
          7 0 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 6 6 -1.</_>
        <_>
          3 7 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 6 3 -1.</_>
        <_>
          3 17 6 1 3.</_></rects></_>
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
          0 16 6 4 -1.</_>
        <_>
          0 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 11 -1.</_>
        <_>
          1 0 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 4 -1.</_>
        <_>
          1 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 3 3 -1.</_>
        <_>
          11 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 10 -1.</_>
        <_>
          6 0 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 1 -1.</_>
        <_>
          6 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 4 -1.</_>
        <_>
          0 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 15 -1.</_>
        <_>
          1 7 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 3 13 -1.</_>
        <_>
          3 3 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 3 19 -1.</_>
        <_>
          3 1 1 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 1 3 -1.</_>
        <_>
          9 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 2 -1.</_>
        <_>
          11 3 1 1 2.</_>
        <_>
          12 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 2 -1.</_>
        <_>
          11 3 1 1 2.</_>
        <_>
          12 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 9 -1.</_>
        <_>
          7 11 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 7 -1.</_>
        <_>
          6 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 8 8 -1.</_>
        <_>
          2 9 4 4 2.</_>
        <_>
          6 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 9 3 -1.</_>
        <_>
          3 16 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 5 -1.</_>
        <_>
          6 14 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 9 -1.</_>
        <_>
          4 9 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 9 -1.</_>
        <_>
          4 13 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 10 -1.</_>
        <_>
          14 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 9 -1.</_>
        <_>
          13 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 15 14 -1.</_>
        <_>
          1 13 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 13 6 -1.</_>
        <_>
          2 17 13 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          7 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 3 15 -1.</_>
        <_>
          3 5 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 1 18 -1.</_>
        <_>
          8 10 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 3 -1.</_>
        <_>
          3 1 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 3 6 -1.</_>
        <_>
          2 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 15 8 -1.</_>
        <_>
          0 8 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 3 18 -1.</_>
        <_>
          10 2 1 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 8 9 -1.</_>
        <_>
          8 4 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 12 -1.</_>
        <_>
          4 11 12 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 17 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 2 1 -1.</_>
        <_>
          2 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 14 -1.</_>
        <_>
          0 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 4 -1.</_>
        <_>
          7 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 9 3 -1.</_>
        <_>
          10 12 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 12 2 -1.</_>
        <_>
          1 14 6 1 2.</_>
        <_>
          7 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 9 2 -1.</_>
        <_>
          7 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 6 4 -1.</_>
        <_>
          8 1 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 1 -1.</_>
        <_>
          8 0 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 1 -1.</_>
        <_>
          6 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 8 -1.</_>
        <_>
          4 2 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 7 -1.</_>
        <_>
          4 2 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 6 -1.</_>
        <_>
          2 7 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 18 -1.</_>
        <_>
          6 0 1 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 12 13 -1.</_>
        <_>
          7 2 6 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 17 -1.</_>
        <_>
          7 0 7 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 5 -1.</_>
        <_>
          7 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 1 -1.</_>
        <_>
          8 0 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 1 -1.</_>
        <_>
          5 0 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 19 4 1 -1.</_>
        <_>
          11 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 18 -1.</_>
        <_>
          14 2 1 9 2.</_>
        <_>
          15 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 6 -1.</_>
        <_>
          1 13 4 3 2.</_>
        <_>
          5 16 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 9 -1.</_>
        <_>
          1 3 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 14 11 -1.</_>
        <_>
          9 2 7 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 18 -1.</_>
        <_>
          14 2 1 9 2.</_>
        <_>
          15 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 9 -1.</_>
        <_>
          3 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 4 -1.</_>
        <_>
          0 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 6 -1.</_>
        <_>
          5 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 8 4 -1.</_>
        <_>
          4 16 4 2 2.</_>
        <_>
          8 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 12 2 -1.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 7 6 -1.</_>
        <_>
          9 2 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 7 3 -1.</_>
        <_>
          8 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 9 12 -1.</_>
        <_>
          1 14 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 5 16 -1.</_>
        <_>
          0 12 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 18 -1.</_>
        <_>
          0 0 7 9 2.</_>
        <_>
          7 9 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 12 -1.</_>
        <_>
          10 11 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 3 6 -1.</_>
        <_>
          2 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 2 4 -1.</_>
        <_>
          5 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 2 -1.</_>
        <_>
          3 14 2 1 2.</_>
        <_>
          5 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 14 3 -1.</_>
        <_>
          9 6 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 9 -1.</_>
        <_>
          6 11 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 10 6 -1.</_>
        <_>
          5 12 5 3 2.</_>
        <_>
          10 15 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 8 2 -1.</_>
        <_>
          5 18 4 1 2.</_>
        <_>
          9 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 16 -1.</_>
        <_>
          13 8 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 8 8 -1.</_>
        <_>
          3 10 4 4 2.</_>
        <_>
          7 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 12 13 -1.</_>
        <_>
          6 2 6 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 5 3 -1.</_>
        <_>
          5 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 5 3 -1.</_>
        <_>
          5 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 8 10 -1.</_>
        <_>
          12 10 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 2 -1.</_>
        <_>
          0 11 6 1 2.</_>
        <_>
          6 12 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 3 3 -1.</_>
        <_>
          2 10 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 7 -1.</_>
        <_>
          2 10 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 3 3 -1.</_>
        <_>
          1 16 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 6 -1.</_>
        <_>
          6 9 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 1 3 -1.</_>
        <_>
          4 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 4 16 -1.</_>
        <_>
          9 1 2 8 2.</_>
        <_>
          11 9 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 4 4 -1.</_>
        <_>
          13 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 2 -1.</_>
        <_>
          2 0 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 13 4 -1.</_>
        <_>
          2 18 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 12 3 -1.</_>
        <_>
          2 18 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 3 6 -1.</_>
        <_>
          3 16 1 2 9.</_></rects></_></features></cascade>
</opencv_storage>
